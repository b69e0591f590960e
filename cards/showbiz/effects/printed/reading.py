"""From the clauses of a printed text to a checked tree."""

from dataclasses import replace
from functools import partial, reduce

from cards.effects import tree as shared
from cards.effects.patterns import Found, Text
from cards.effects.printed.readings import Forks, Reader, misplaced
from cards.effects.printed.splitting import Gap, Item, Splitter, Way
from cards.showbiz.effects import terms, tree, vocabulary
from cards.showbiz.effects.checking import check_text
from cards.showbiz.effects.printed import clauses, heads  # noqa: F401 (for its patterns)
from cards.showbiz.effects.printed.clauses import PATTERNS, Act, During, Mark, When
from cards.showbiz.effects.printed.sentences import Builder
from cards.showbiz.effects.terms import Carrier
from cards.showbiz.effects.writing import write_effect

_SLIP_PRONE = (vocabulary.TRAITS, vocabulary.VERBS, vocabulary.GROUPS)


def reader_for(carrier: Carrier) -> Reader:
    splitter, write = Splitter(_clauses_at, _adjoin), partial(write_effect, language="zh")
    return Reader(PATTERNS, splitter, partial(_build, carrier), write, _SLIP_PRONE)


def _clauses_at(text: Text, at: int, _way: Way) -> list[Found]:
    found = [((one,), end) for kind in ("head", "clause") for one, end in text.find(kind, at)]
    return found + text.find("clauses", at)


def _adjoin(first: object, second: object) -> bool:
    if isinstance(first, clauses.If) and isinstance(second, Act) and second.subject is None:
        return isinstance(second.steps[0], tree.Change)  # in 若有明星被雪藏, the verb is the test
    is_cost = isinstance(first, Act) and isinstance(first.steps[0], tree.Move | tree.Discard)
    is_its_end = second is Mark.MAKE_UP or second == clauses.Steps((tree.Cancel(),))
    leads_on = isinstance(first, clauses.HEADS) and not getattr(first, "trails", False)
    trails = isinstance(second, During) and second.trails
    return leads_on or first in (Mark.ELSE, Mark.IF_DONE) or trails or (is_cost and is_its_end)


def _build(carrier: Carrier, way: Way, text: Text, forks: Forks) -> tree.Text:
    items = _in_reading_order(way)
    builder = Builder(items, carrier, forks, text.source)
    stars, shaper = builder.stars, builder.shaper
    built: tree.Text
    if carrier is Carrier.NEWS or (carrier is Carrier.EVENT and not _is_a_reaction(items, forks)):
        stars.has_a_target = carrier is Carrier.EVENT
        built = shaper.steps(builder.whole())
        if stars.terms:
            built = (tree.Require(reduce(shared.And, stars.terms)), *built)
    else:
        builder.takes_triggers, stars.may_pick = True, False
        parts = builder.whole()
        if carrier is Carrier.HOUSE_RULE:
            built = shaper.house_rule(parts)
        else:
            built = shaper.triggers(
                parts, tree.SELF if carrier is Carrier.EQUIPMENT else tree.ANYONE
            )
    if not built or (stars.terms and tree.is_triggers(built)):
        raise misplaced(way[0].column)
    check_text(built, text.source, carrier)
    return built


def _is_a_reaction(items: list[Item], forks: Forks) -> bool:
    """演出成功时 may be when the card is played, or what it waits for once it has been."""
    when = items[0].clause
    if not isinstance(when, When) or when.is_awaited:
        return False
    is_said = any(item.clause is Mark.PLAYED_THEN for item in items)
    return is_said or when.moment not in terms.AFTER_THE_SHOW or forks.doubt()


def _in_reading_order(way: Way) -> list[Item]:
    """With remarks dropped, and a span that is said afterwards put before its clauses."""
    ordered: list[Item] = []
    for item in way:
        if isinstance(item.clause, During) and item.clause.trails and ordered:
            start = len(ordered) - 1
            while start and ordered[start].gap <= Gap.COMMA and _is_action(ordered[start - 1]):
                start -= 1
            first, head = ordered[start], replace(item.clause, trails=False)
            ordered[start : start + 1] = [
                first._replace(clause=head),
                Item(first.clause, first.column),
            ]
        elif item.clause is not Mark.REMARK:
            ordered.append(item)
    return ordered or list(way)


def _is_action(item: Item) -> bool:
    return isinstance(item.clause, Act | clauses.Steps)
