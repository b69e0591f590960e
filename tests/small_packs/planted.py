"""Sound packs, each with one problem planted in it."""

from dataclasses import replace
from typing import Any, NamedTuple

from cards.loading import apply_edits
from cards.showbiz import pack as showbiz
from cards.showbiz.effects.parsing import parse_news
from tests.generated.sound_packs import duel_pack, showbiz_pack, solo_pack, with_fair_target
from tests.small_packs.builders import TABLES, event, house_rule, job, member


class Planted(NamedTuple):
    kind: str
    pack: Any
    cards: frozenset[str] = frozenset()  # that the problem must name
    players: int = 1


def added(pack, *cards, **settings):
    for card in cards:
        table = TABLES.get(type(card)) or {showbiz.Task: "tasks", showbiz.News: "news"}.get(
            type(card), "events"
        )
        pack = replace(pack, **{table: (*getattr(pack, table), card)})
    return replace(pack, rules=pack.rules.model_copy(update=settings))


def fair(seed, *cards, **settings):
    return with_fair_target(added(solo_pack(seed), *cards, **settings))


def too_easy(seed):
    pack = solo_pack(seed)
    return Planted("too_easy", added(pack, target=pack.rules.target * 3 // 4))


def too_hard(seed):
    pack = solo_pack(seed)
    return Planted("too_hard", added(pack, target=pack.rules.target * 3 // 2))


def unused_calendar(seed):
    late = event("influence +2", "late", enters=45)
    return Planted("unused_calendar", added(solo_pack(seed), late, turns=53), {"events.late"})


def decided_early(seed):
    fate = house_rule("when game starts { if d6 >= 4 { influence +60 } }")
    pack = solo_pack(seed)
    return Planted("decided_early", added(pack, fate, target=pack.rules.target + 40))


def level_trap(seed):
    scandal = event("influence -3", "scandal", copies=2, enters="tokyo")
    return Planted("level_trap", fair(seed, scandal, level_tokyo=10), {"events.scandal"})


def exploit(seed):
    """Only a job that nobody can do has a spotlight, and the best job needs popularity."""
    audition = job("audition", sing=99, copies=8, spotlight="sing")
    gala = job("gala", reward=4, copies=6, popularity=2)
    return Planted("exploit", fair(seed, audition, gala))


def undoable_job(seed):
    return Planted("dead_card", fair(seed, job("opera", sing=90, limit=2)), {"jobs.opera"})


def undrawn_event(seed):
    never = event("influence +1", "never", enters=99)
    return Planted("dead_card", fair(seed, never), {"events.never"})


def idle_text(seed):
    idle = event("if influence > 500 { influence +5 }", "idle")
    return Planted("dead_card", fair(seed, idle), {"events.idle"})


def idle_trigger(seed):
    rule = house_rule("when turn ends { if influence > 500 { influence +5 } }")
    return Planted("dead_card", fair(seed, rule), {"house_rules.rule"})


def dead_option(seed):
    choice = event("choose { influence +3 | influence +1 }", "choice")
    return Planted("dead_option", fair(seed, choice), {"events.choice"})


def mispriced_job(seed):
    easy = job("easy", reward=9, penalty=1, copies=2, sing=4)
    return Planted("mispriced", fair(seed, easy), {"jobs.easy"})


def mispriced_member(seed):
    prodigy = member("prodigy", sing=12, dance=12, act=12, variety=12)
    pack = apply_edits(solo_pack(seed), ["jobs.*.limit-=1"])
    return Planted("mispriced", with_fair_target(added(pack, prodigy)), {"members.prodigy"})


def combo(seed):
    key = event("counter key =1", "key")
    lock = event("if counter key > 0 { influence +4 }", "lock")
    return Planted("combo", fair(seed, key, lock), {"events.key", "events.lock"})


def seat_advantage(seed):
    """The first seat always drafts first."""
    pack = added(duel_pack(seed), duel_lead="fixed", duel_draft="per_turn")
    return Planted("seat_advantage", pack, players=2)


def runaway_leader(seed):
    rich = house_rule("when turn ends { if influence > opponent's influence { influence +3 } }")
    return Planted("runaway_leader", added(duel_pack(seed), rich), players=2)


def stalls(seed):
    pack = apply_edits(showbiz_pack(seed), ["tasks.*.charm+=40"])
    return Planted("stalls", pack, players=3)


def short_show(seed):
    return Planted("seat_advantage", added(showbiz_pack(seed), points_per_player=2), players=3)


def undoable_task(seed):
    epic = showbiz.Task(id="epic", kind="film", needs=showbiz.Stats(charm=99), points=3)
    return Planted("dead_card", added(showbiz_pack(seed), epic), {"tasks.epic"}, 3)


def dead_news_option(seed):
    text = parse_news("active chooses { active draws 2 | active score -8 }")
    news = showbiz.News(id="offer", copies=4, effect=text)
    return Planted("dead_option", added(showbiz_pack(seed), news), {"news.offer"}, 3)


def mispriced_task(seed):
    gift = showbiz.Task(id="gift", kind="film", copies=4, needs=showbiz.Stats(charm=1), points=20)
    return Planted("mispriced", added(showbiz_pack(seed), gift), {"tasks.gift"}, 3)


PLANTERS = (
    *(too_easy, too_hard, unused_calendar, decided_early, level_trap, exploit, undoable_job),
    *(undrawn_event, idle_text, idle_trigger, dead_option, mispriced_job, mispriced_member, combo),
    *(seat_advantage, runaway_leader, stalls, short_show, undoable_task, dead_news_option),
    mispriced_task,
)
WITHOUT_EDIT = (decided_early, idle_text, idle_trigger, runaway_leader)
