"""Short ways to write packs whose games can be worked out by hand."""

from cards.akb.effects.parsing import parse_effect, parse_house_rule, parse_skill, parse_triggers
from cards.akb.effects.terms import Carrier
from cards.akb.pack import Attributes, Event, HallOfFameCard, Job, Member, Pack, Single, Trainee
from cards.akb.rules import Rules
from cards.pack import HouseRule

TABLES = {
    Member: "members",
    Trainee: "trainees",
    HallOfFameCard: "hall_of_fame",
    Job: "jobs",
    Single: "singles",
    Event: "events",
    HouseRule: "house_rules",
}


def member(card_id, era="first", rarity="white", skill="nothing", **attributes):
    """She is tagged with her own id, so that an effect can single her out."""
    return Member(
        id=card_id,
        era=era,
        rarity=rarity,
        attributes=Attributes(**attributes),
        tags=(card_id,),
        skill=parse_triggers(skill, Carrier.PERSON),
    )


def trainee(card_id, skill="nothing", **attributes):
    skill = parse_triggers(skill, Carrier.PERSON)
    return Trainee(id=card_id, attributes=Attributes(**attributes), skill=skill)


def fame(member_id, skill="", **attributes):
    return HallOfFameCard(
        id=f"{member_id}_fame",
        member=member_id,
        attributes=Attributes(**attributes),
        skill=parse_skill(skill) if skill else (),
    )


def job(card_id="job", reward=1, penalty=0, copies=1, effect="nothing", **figures):
    needs = {name: figures.pop(name, 0) for name in Attributes._fields}
    return Job(
        id=card_id,
        copies=copies,
        needs=Attributes(**needs),
        reward=reward,
        penalty=penalty,
        effect=parse_triggers(effect, Carrier.JOB),
        **figures,
    )


def single(reward=1, effect="nothing", **needs):
    effect = parse_triggers(effect, Carrier.SINGLE)
    return Single(id="single", reward=reward, needs=Attributes(**needs), effect=effect)


def event(effect, card_id="event", **columns):
    return Event(id=card_id, effect=parse_effect(effect), **columns)


def house_rule(rule, card_id="rule", **columns):
    return HouseRule(id=card_id, rule=parse_house_rule(rule), **columns)


def pack_of(*cards, **settings):
    by_id = sorted(cards, key=lambda card: card.id)
    tables = {
        table: tuple(card for card in by_id if isinstance(card, kind))
        for kind, table in TABLES.items()
    }
    return Pack(rules=Rules(**settings), **tables)
