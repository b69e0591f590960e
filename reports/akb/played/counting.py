"""A team against a job or the single, counted by the rules' own kernels before it is sent."""

from collections.abc import Hashable
from typing import NamedTuple

from cards.akb.effects.terms import Trait
from simulator.akb import teams
from simulator.akb.effects.counting import count_team
from simulator.akb.state import SUMMED_TRAITS, Decision, Game, Settling
from simulator.jit.bits import bit, includes
from simulator.places import highest, total
from strategies.akb.tape import Picks


class Count(NamedTuple):
    """Lists are by trait, from sing to popularity."""

    sums: list[int]  # skills counted
    plain: list[int]  # without them
    missed: list[bool]  # once wild looks have made up what they can
    wild: int | None  # None where looks are not wild
    done: bool


def count(game: Game, settling: int, offer: int, team: int) -> Count:
    """It works in the player's own scratch, and so leaves the game as it was."""
    view, scratch = game.public, game.agent.scratch
    before = scratch.settling, scratch.offer
    scratch.settling, scratch.offer = settling, offer
    traits, also_wild = view.agency.traits, 0
    if team and count_team(view, scratch, team):
        traits, also_wild = scratch.counted, int(scratch.wild)
    wild = highest(traits[Trait.LOOKS], team & ~also_wild) + total(traits[Trait.LOOKS], also_wild)
    needs = teams.needs_of(view, scratch)
    missed = teams.needs_missed(needs, teams.Sums(teams.sums_of(traits, team).traits, wild))
    result = Count(
        [int(total(row, team)) for row in traits],
        [int(total(row, team)) for row in view.agency.traits],
        [bool(includes(missed, trait)) for trait in range(SUMMED_TRAITS)],
        int(wild) if needs.wild_looks else None,
        bool(teams.qualifies(view, scratch, team)),
    )
    scratch.settling, scratch.offer = before
    return result


def singers(game: Game, order: Picks) -> Picks:
    """Those of an order whom the single would take: it stops when its needs are met (A9)."""
    view, scratch, team = game.public, game.agent.scratch, int(game.public.agency.team)
    scratch.settling, scratch.offer = Settling.SINGLE, 0
    for number, place in enumerate(order):
        team |= bit(place)
        if teams.qualifies(view, scratch, team):
            return order[: number + 1]
    return order


def gist(game: Game, picks: Picks) -> Hashable:
    """The same for answers that a player could not tell apart, as two orders may be."""
    view, decision = game.public, game.public.question.decision
    if decision == Decision.EVENT_ORDER:
        return tuple(int(view.hand[position]) for position in picks[: view.events_left] or picks)
    if decision == Decision.SINGLE:
        return frozenset(singers(game, picks))
    return frozenset(picks) if decision == Decision.TEAM else picks
