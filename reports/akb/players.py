"""The strategies of 因为有你在, as `compare` and `train` see them."""

from cards.faults import Fault, InputError
from cards.messages import phrase, say
from cards.tables.text import shortened
from reports.akb.contests import akb_pack
from reports.studies.compare.field import Question, Restriction
from reports.studies.contest import Contest
from reports.studies.train.space import Space, space_of
from simulator.akb.match import Match
from strategies import loading
from strategies.akb.catalogue import NICKNAMES
from strategies.akb.restrictions import DUEL_RESTRICTIONS, RESTRICTIONS

# Roughly, in seconds of one core. They set the default number of games, which the clock never does.
_QUICK_GAME, _EXPERTS_GAME = 1 / 12_000, 1 / 3_000
_PLANNED_TURN = 1 / 60  # a game, for each of the planner's rollouts and each turn of their depth
_PLAIN_GAME = 2 / 40  # doubled, since it leaves the second core idle
_DRAFTING = 1.5  # a seat in a duel, beside a solo game

_COUNTED = {
    "jobs_done": phrase("Jobs\ndone"),
    "jobs_failed": phrase("Jobs\nfailed"),
    "jobs_declined": phrase("Jobs\ndeclined"),
    "singles_done": phrase("Singles\ndone"),
    "injuries": phrase("Injuries"),
    "retirements": phrase("Retired by\ninjury"),
}
_RESTRICTIONS = {
    "order_events": phrase("may not order events"),
    "use_trainees": phrase("may not use trainees"),
    "decline_jobs": phrase("may not decline a job"),
    "farm_popularity": phrase("may not farm popularity"),
    "block_jobs": phrase("may not block a job"),
}


class SoloField:
    ladder = ("greedy", "random", "stars", "spread", "cautious", "reckless", "expert")
    restricted_in_ladder = ("greedy", "expert")
    questions = (
        Question(phrase("A few stars, or many faces?"), "stars", "spread"),
        Question(phrase("Rest, or work through fatigue?"), "cautious", "reckless"),
    )
    nicknames = NICKNAMES
    counted = _COUNTED
    restrictions = tuple(Restriction(name, _RESTRICTIONS[name]) for name in RESTRICTIONS)

    def restricted(self, contest: Contest, restriction: Restriction) -> Contest:
        match = RESTRICTIONS[restriction.name](Match(akb_pack(contest.pack), contest.players[0]))
        return contest.with_first(restriction.named(match.player))

    def cost(self, contest: Contest) -> float:
        player, given = contest.players[0], contest.parameters
        thinking = _EXPERTS_GAME if player.base in ("expert", "planner") else _QUICK_GAME
        planning = _PLANNED_TURN * given.get("rollouts", 0) * given.get("depth", 0)
        return thinking + planning + (_PLAIN_GAME if player.is_plain_python else 0)

    def space(self, contest: Contest) -> Space:
        player = contest.players[0]
        if player.base == "planner" and not player.is_custom:
            cause = say("The planner is too slow to train.")
            advice = say('Train expert, then change "strategy" in its file to "planner".')
            raise InputError(Fault(loading.FLAG, cause, advice, found=shortened(player.name)))
        return space_of(player, len(contest.players))


class DuelField(SoloField):
    restrictions = tuple(Restriction(name, _RESTRICTIONS[name]) for name in DUEL_RESTRICTIONS)

    def restricted(self, contest: Contest, restriction: Restriction) -> Contest:
        bound = DUEL_RESTRICTIONS[restriction.name](contest.players[0])
        return contest.with_first(restriction.named(bound))

    def cost(self, contest: Contest) -> float:
        alone = (contest.with_players([player]) for player in contest.players)
        return _DRAFTING * sum(map(super().cost, alone))
