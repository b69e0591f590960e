"""For `validate`: warnings about a pack that loads, and its effects read back in plain words."""

from collections.abc import Iterator
from functools import cache

from cards import limits
from cards.akb.columns import (
    EFFECT,
    ENTERS,
    EVENTS,
    HALL_OF_FAME,
    JOBS,
    MEMBERS,
    SCRIPTS,
    SINGLES,
    SKILL,
    TRAINEES,
)
from cards.akb.demand import shortages
from cards.akb.effects import tree
from cards.akb.effects.explaining import explain_effect, explain_skill
from cards.akb.effects.guide import guide
from cards.akb.effects.terms import LEVELS, Deck, Moment, Trait, Verb
from cards.akb.effects.tree import names_the_opponent
from cards.akb.free_options import free_options
from cards.akb.pack import Card, Event, HallOfFameCard, Job, Member, Pack, Single
from cards.akb.player_counts import PLAYER_COUNTS, used_by
from cards.akb.teams import Demand, no_team_can
from cards.effects.tree import walk
from cards.errors import Fault, suggest
from cards.reviewing import ReadBack, Review, Reviewer, from_turn, never_enters, unusual_counts
from cards.tables.schema import Draft
from cards.translation import language, phrase, say

RULEBOOK_COUNTS = {MEMBERS: 58, TRAINEES: 9, HALL_OF_FAME: 12, JOBS: 60, EVENTS: 60}
_EMPTY_OPTION = (
    phrase(
        "Option {number} of a choice is empty and the others only cost, so it is a free way out."
    ),
    phrase("Give it a cost too, or take it out."),
)
_OPTION_WITHOUT_PEOPLE = (
    phrase("Option {number} of a choice is empty if it hits nobody, and is then a free way out."),
    phrase('To offer it only with someone to hit, write "if any … {{ choose … }} else {{ … }}".'),
)


def warnings_about(pack: Pack, draft: Draft) -> list[Fault]:
    """`draft` is what the pack was built from, and has each card's place."""
    reviewer = _Reviewer(pack.without_absent_people(), draft)
    return [
        *reviewer.unusual_counts(),
        *reviewer.absent_people(pack),
        *reviewer.cards_that_never_enter(),
        *reviewer.tables_that_are_never_drawn(),
        *reviewer.members_who_never_enter(),
        *reviewer.work_that_no_team_can_do(),
        *reviewer.gold_members_without_a_card(),
        *reviewer.tags_that_no_card_has(),
        *reviewer.counters_that_nothing_changes(),
        *reviewer.levels_without_a_threshold(),
        *reviewer.solo_cards_that_name_the_opponent(),
        *reviewer.free_ways_out(),
    ]


class _Reviewer(Reviewer):
    def __init__(self, pack: Pack, draft: Draft) -> None:
        self.pack, self.rules = pack, pack.rules
        super().__init__(draft)
        effects = [event.effect for event in pack.events if not self._why_it_never_enters(event)]
        scripts = [*effects, *pack.standing_triggers]
        self.nodes = [node for script in scripts for node in walk(script)]
        self.drawn = tree.decks_drawn_from(tuple(scripts))
        self.verbs = {node.verb for node in self.nodes if isinstance(node, tree.ApplyVerb)}
        self.changed = {node.trait for node in self.nodes if isinstance(node, tree.ChangeTrait)}

    def unusual_counts(self) -> Iterator[Fault]:
        counts = dict(RULEBOOK_COUNTS)
        for table in (JOBS, EVENTS):  # some may take the place of others with two players
            decks = [used_by(players, getattr(self.pack, table.name)) for players in PLAYER_COUNTS]
            if all(sum(card.copies for card in deck) == counts[table] for deck in decks):
                del counts[table]
        yield from unusual_counts(self.pack, counts)
        if not self.pack.singles:
            yield Fault(SINGLES.title(), say("With no single card, that phase is skipped."))

    def absent_people(self, whole: Pack) -> Iterator[Fault]:
        for table in (MEMBERS, TRAINEES, HALL_OF_FAME):
            playing = {card.id for card in getattr(self.pack, table.name)}
            for card in (one for one in getattr(whole, table.name) if one.id not in playing):
                reason = say("Its member has no copies." if card.copies else "It has no copies.")
                cell = self.cell(table, card, "member" if card.copies else "copies")
                yield cell.fault(never_enters(card), reason)

    def cards_that_never_enter(self) -> Iterator[Fault]:
        for table in (JOBS, SINGLES, EVENTS):
            for card in getattr(self.pack, table.name):
                if reason := self._why_it_never_enters(card):
                    column = "enters" if getattr(card, "copies", 1) else "copies"
                    yield self.cell(table, card, column).fault(never_enters(card), reason)

    def _why_it_never_enters(self, card: Job | Single | Event) -> str:
        rules = self.rules
        if getattr(card, "copies", 1) == 0:
            return say("It has no copies.")
        earliest = 2 if isinstance(card.enters, str) else card.enters or 1
        if earliest > rules.turns:
            return say("The game ends after turn {turn}.", turn=rules.turns)
        level = getattr(rules, f"level_{card.enters}") if isinstance(card.enters, str) else 0
        if level >= rules.target and rules.win_check == "immediate":
            return say("The game is won before that level's cards come in.")
        return ""

    def tables_that_are_never_drawn(self) -> Iterator[Fault]:
        if self.pack.jobs and Deck.JOBS not in self.drawn:
            yield Fault(JOBS.title(), say("No job can ever enter: no effect draws jobs."))
        if self.pack.trainees and Deck.TRAINEES not in self.drawn:
            yield Fault(TRAINEES.title(), say("No trainee can ever enter: no effect draws them."))
        if self.pack.hall_of_fame and Verb.UPGRADE not in self.verbs:
            cause = say("No hall-of-fame card can ever enter: no effect upgrades a member.")
            yield Fault(HALL_OF_FAME.title(), cause)

    def members_who_never_enter(self) -> Iterator[Fault]:
        rules = self.rules
        intakes = (rules.first_intake_turn, rules.second_intake_turn)
        last_intake = max((turn for turn in intakes if turn <= rules.turns), default=0)
        can_draw_later = bool(self.drawn & {Deck.MEMBERS, Deck.TRAINEES})
        for era, turn in (("middle", rules.middle_era_turn), ("next", rules.next_era_turn)):
            if turn > rules.turns:
                reason = say("The game ends after turn {turn}.", turn=rules.turns)
            elif turn >= last_intake and not can_draw_later:
                reason = say("Nothing draws a member after turn {turn}.", turn=turn)
            else:
                continue
            for member in self.pack.members:
                if member.era == era:
                    yield self.cell(MEMBERS, member, "era").fault(never_enters(member), reason)

    def work_that_no_team_can_do(self) -> Iterator[Fault]:
        upgrades = {card.member: [card.attributes] for card in self.pack.hall_of_fame}
        members = [[one.attributes, *upgrades.get(one.id, [])] for one in self.pack.members]
        trainees = [
            [one.attributes] for one in self.pack.trainees if self.rules.trainee_assignments
        ]
        for table, people in ((JOBS, members + trainees), (SINGLES, members)):
            is_impossible = cache(lambda demand, people=people: no_team_can(demand, people))
            for card in getattr(self.pack, table.name):
                if getattr(card, "copies", 1) and is_impossible(self._demand(card)):
                    cause = say(
                        'On the printed values, no team in the pack could do "{card}".',
                        card=card.name or card.id,
                    )
                    yield self.cell(table, card).fault(cause, self._advice_on_needs())

    def _demand(self, card: Job | Single) -> Demand:
        most = min(getattr(card, "limit", None) or limits.PEOPLE_IN_PLAY, limits.PEOPLE_IN_PLAY)
        cap, fewest = self._most_popularity(), 1
        if card.popularity and cap is not None:
            fewest = -(-card.popularity // cap) if cap else most + 1
        return Demand(
            card.needs, fewest, most, isinstance(card, Job) or self.rules.single_wild_looks
        )

    def _most_popularity(self) -> int | None:
        has_spotlight = self.rules.spotlight_popularity and any(j.spotlight for j in self.pack.jobs)
        return self.rules.popularity_cap if has_spotlight or Trait.POPULARITY in self.changed else 0

    def _advice_on_needs(self) -> str:
        if (
            any(trait <= Trait.LOOKS for trait in self.changed)
            or Verb.WILD_LOOKS in self.verbs
            or any(isinstance(node, tree.ChangeJob) for node in self.nodes)
        ):
            return say("An effect or skill might bring it within reach; if not, check its needs.")
        return say("Check its needs and its head limit.")

    def gold_members_without_a_card(self) -> Iterator[Fault]:
        upgradable = {card.member for card in self.pack.hall_of_fame}
        for member in self.pack.members:
            if member.rarity == "gold" and member.id not in upgradable:
                cause = say(
                    '"{card}" is gold but has no hall-of-fame card, so she cannot be upgraded.',
                    card=member.name or member.id,
                )
                yield self.cell(MEMBERS, member, "rarity").fault(cause)

    def tags_that_no_card_has(self) -> Iterator[Fault]:
        tables = {Deck.MEMBERS: MEMBERS, Deck.JOBS: JOBS, Deck.EVENTS: EVENTS}
        held = {
            table: sorted({tag for card in getattr(self.pack, table.name) for tag in card.tags})
            for table in tables.values()
        }
        for table, column in SCRIPTS:
            for card in getattr(self.pack, table.name):
                for deck, tag in dict.fromkeys(_tags_asked(getattr(card, column))):
                    owner = tables[deck]
                    if tag not in held[owner]:
                        cause = say(
                            'No card in {table} has the tag "{tag}".', table=owner.title(), tag=tag
                        )
                        yield self.cell(table, card, column).fault(cause, suggest(tag, held[owner]))

    def counters_that_nothing_changes(self) -> Iterator[Fault]:
        """The player's counter and a person's are two, even if they have one name."""
        changes = (node.counter for node in self.nodes if isinstance(node, tree.ChangeCounter))
        changed = {(counter.name, counter.who is None) for counter in changes}
        for table, column in SCRIPTS:
            for card in getattr(self.pack, table.name):
                script = getattr(card, column) if getattr(card, "active", True) else ()
                read = dict.fromkeys(_counters_read(script))
                for name, is_players in (counter for counter in read if counter not in changed):
                    cause = say('Nothing changes the counter "{name}", so it stays 0.', name=name)
                    known = sorted(other for other, kind in changed if kind == is_players)
                    yield self.cell(table, card, column).fault(cause, suggest(name, known))

    def levels_without_a_threshold(self) -> Iterator[Fault]:
        unset = [level for level in LEVELS if getattr(self.rules, f"level_{level}") is None]
        for table, column in SCRIPTS:
            for card in getattr(self.pack, table.name):
                for level in (one for one in unset if _names_level(getattr(card, column), one)):
                    yield self.cell(table, card, column).fault(
                        say("This level is never reached: the pack gives no influence for it."),
                        say(
                            "Give {setting} a number in the rules table.", setting=f"level_{level}"
                        ),
                    )

    def solo_cards_that_name_the_opponent(self) -> Iterator[Fault]:
        for event in self.pack.events:
            if event.players == 1 and names_the_opponent(event.effect):
                cause = say(
                    '"{card}" is for the solo game only, where there is no opponent.',
                    card=event.name or event.id,
                )
                advice = say("Change its effect, or its players column.")
                yield self.cell(EVENTS, event, "effect").fault(cause, advice)

    def free_ways_out(self) -> Iterator[Fault]:
        for table, column in SCRIPTS:
            for card in getattr(self.pack, table.name):
                script, numbers = getattr(card, column), dict(card.numbers)
                for number, always in free_options(script, numbers, self.pack.members):
                    cause, advice = _EMPTY_OPTION if always else _OPTION_WITHOUT_PEOPLE
                    cell = self.cell(table, card, column)
                    yield cell.fault(say(cause, number=number), say(advice))


def _counters_read(script: object) -> Iterator[tuple[str, bool]]:
    """Each with whether it is the player's."""
    for node in walk(script):
        match node:
            case tree.Counter(name, who):
                yield name, who is None
            case tree.CounterTest(name) | tree.Who(by=str(name)):
                yield name, False


def _names_level(script: object, level: str) -> bool:
    reached = Moment[f"{level.upper()}_IS_REACHED"]
    return any(
        node == tree.NamedNumber(level) or getattr(node, "moment", None) is reached
        for node in walk(script)
    )


def _tags_asked(script: object) -> Iterator[tuple[Deck, str]]:
    """Each with the deck of the cards that should have it."""
    decks = {
        id(test): node.deck
        for node in walk(script)
        if isinstance(node, tree.Cards) and node.deck is not Deck.TRAINEES
        for test in node.tests
    }
    for node in walk(script):
        if isinstance(node, tree.Tagged):
            yield node.deck, node.tag
        elif isinstance(node, tree.TagTest):
            yield decks.get(id(node), Deck.MEMBERS), node.tag


def _entry_of(pack: Pack, card: Card) -> tuple[int | str | None, str]:
    """An era's members are shuffled in at the clean-up of its turn."""
    if isinstance(card, HallOfFameCard):
        return None, say("by an upgrade")
    if isinstance(card, Member) and card.era != "first":
        return from_turn(getattr(pack.rules, f"{card.era}_era_turn") + 1)
    enters = getattr(card, "enters", None) or 1
    if isinstance(enters, str):
        return enters, str(ENTERS.kind.write(enters, language()))
    return from_turn(enters)


def _read_back(pack: Pack) -> Iterator[ReadBack]:
    for event in pack.events:
        effect = EFFECT.write(event.effect, language())
        meaning = explain_effect(event.effect, dict(event.numbers))
        yield ReadBack(f"events.{event.id}", event.name, event.text, effect, meaning)
    names = {member.id: member.name for member in pack.members}
    for card in pack.hall_of_fame:
        skill = SKILL.write(card.skill, language())
        meaning = explain_skill(card.skill, dict(card.numbers))
        name = card.name or names[card.member]
        yield ReadBack(f"hall_of_fame.{card.id}", name, card.text, skill, meaning)
    for table, column in (
        (MEMBERS, "skill"),
        (TRAINEES, "skill"),
        (JOBS, "effect"),
        (SINGLES, "effect"),
    ):
        for one in getattr(pack, table.name):
            if triggers := getattr(one, column):
                written = SKILL.write(triggers, language())
                meaning = explain_skill(triggers, dict(one.numbers))
                yield ReadBack(f"{table.name}.{one.id}", one.name, one.text, written, meaning)
    for rule in pack.house_rules:
        written = SKILL.write(rule.rule, language())
        meaning = explain_skill(rule.rule, dict(rule.numbers)) if rule.rule else say("Nothing.")
        yield ReadBack(f"house_rules.{rule.id}", rule.name, rule.text, written, meaning)


REVIEW = Review(
    RULEBOOK_COUNTS | {SINGLES: 1},
    warnings_about,
    _read_back,
    guide,
    PLAYER_COUNTS,
    shortages,
    _entry_of,
)
