"""Picks one of a question's options: the one that is worth most, or the first of equals."""

from cards.effects.terms import Figure, Trait
from simulator.akb import roster, teams
from simulator.akb.effects import traits
from simulator.akb.state import Mind, Settling, Topic, View
from simulator.jit import kernel, rare
from strategies.akb import outlook
from strategies.akb.quick_search import find_team


@kernel
def best_option(view: View, mind: Mind) -> int:
    question = view.question
    best, best_worth = 0, 0.0
    for number in range(question.count):
        worth = worth_of(view, mind, question.options[number])
        if number == 0 or worth > best_worth:
            best, best_worth = number, worth
    return best


@kernel
def worth_of(view: View, mind: Mind, option: int) -> float:
    topic, desk = view.question.topic, mind.desk
    if topic == Topic.NEXT_JOB:
        return stakes(view, option)
    if topic == Topic.SPOTLIGHT:
        # Popularity needs are met by a few stars, and a trainee's is lost at her promotion.
        is_member = option < view.box.member_cards
        return traits.trait_of(view, desk, option, Trait.POPULARITY) if is_member else -1
    if topic == Topic.PROMOTION:
        return -traits.trait_of(view, desk, option, Trait.POPULARITY)
    if topic == Topic.KEEP_PERSON:
        return traits.trait_of(view, desk, option, Trait.TOTAL)
    if topic == Topic.KEEP_JOB:
        return worth_of_keeping(view, mind, option)
    if topic == Topic.PERSON:
        return outlook.worth_of_naming(view, mind, option)
    return outlook.worth_of_option(view, mind, option)


@kernel
def stakes(view: View, offer: int) -> int:
    figures = view.offers[offer].figures
    return figures[Figure.REWARD] + figures[Figure.PENALTY]


@rare
def worth_of_keeping(view: View, mind: Mind, offer: int) -> float:
    desk, figures = mind.desk, view.offers[offer].figures
    desk.settling, desk.offer = Settling.JOB, offer
    mind.keenness[:] = 1
    can_do = find_team(view, mind, teams.needs_of(view, desk), roster.available(view)) != 0
    return figures[Figure.REWARD] if can_do else -figures[Figure.PENALTY]
