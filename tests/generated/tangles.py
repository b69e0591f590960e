"""Effects and skills that meddle with a rule halfway through it.

Random effects seldom do, and that is where two readings of the rules are likeliest to part.
Many of them turn what they see into influence, so that a difference shows in the outcome.
"""

from hypothesis import strategies as st

from cards.akb.effects.parsing import parse_effect, parse_house_rule, parse_skill
from cards.akb.effects.terms import Carrier
from tests.cards.akb.effects.card_texts import CARD_TEXTS, HOUSE_RULE_TEXTS, STATEFUL_TEXTS
from tests.cards.akb.effects.inventions import INVENTIONS

SKILLS = [
    # People who leave or change in the middle of a moment.
    "once a turn when anyone would graduate { she transfers }",
    "once a turn when anyone would graduate { she graduates }",
    "once a year when anyone would graduate { cancel; she heals }",
    "once a turn when anyone would be injured { she is injured }",
    "once a turn when anyone would be injured { she graduates }",
    "2 times a year when anyone would be injured { may { cancel } }",
    "once a turn when anyone is assigned { random 1 among team transfers }",
    "once a year when anyone would tire { chosen 1 among team graduates }",
    "once a turn when anyone takes the spotlight { random 1 among team graduates }",
    "when anyone rolls for injury { injury roll -d6; random 1 fatigue =0 }",
    "once a turn when anyone rolls for injury { random 2 is injured }",
    "when anyone would fade { if d2 = 1 { cancel } else { random 1 popularity =0 } }",
    "when anyone joins { she upgrades; influence +count of all people }",
    "2 times a turn when anyone joins { she graduates }",
    "when anyone upgrades { she popularity +1; influence +$bonus }",
    # Guests, and those who have left.
    "when anyone graduates { she guests; influence +vacancies }",
    "when turn starts { all graduates guests; draw 2 jobs }",
    "when anyone is assigned { she popularity +1; she sing +1; influence +seniority of her }",
    "when turn ends { influence +popularity of all graduates + total of all graduates }",
    "when self graduates { this year { when job succeeds { influence +popularity of self } } }",
    # Borrowed skills.
    "when turn starts { random 2 lends her skill }",
    "once a turn when job is drawn { everyone lends her skill }",
    "d2 times a turn when job fails { influence +d6 }",
    # A team's sums, and the figures they are compared with.
    "top 1 by looks among team has wild looks; everyone sing +1",
    "when team is counted { team popularity +2; bottom 1 by dance among team dance *2 }",
    "when team is counted { each team { she looks +assignments of her } }",
    "when job is drawn { job limit =d3; job reward +job penalty; job looks -1 }",
    "when single is set { single sing +d6; random 2 must sing }",
    "when job succeeds { if job tagged a { influence +job reward * count of team } }",
    "when penalty is due { choose { pay 1 influence; cancel | team fatigue +1 } }",
    "when anyone [popularity > popularity of top 1 by sing] would tire { cancel }",
    "once a turn when event would resolve { if event tagged a { cancel } else { reorder events } }",
]

EFFECTS = [
    "everyone fatigue +d6; draw 3 jobs keep 2",
    "draw 3 members keep 2; draw 3 trainees keep 2; up to 2 graduates",
    "all graduates guests; draw 2 jobs",
    "random 2 is injured; chosen 1 heals; influence +count of everyone [recovered]",
    "random 2 among people is benched for the next 2 turns; draw 1 job",
    "draw 1 trainee; pick all trainees; for 6 turns { when turn ends { they popularity +1 } }",
    "pick random 2 among people; in 2 turns { influence +count of them [available] }",
    "remember d6; for 3 turns { once a year when job fails { influence +that } }",
    "in 0 turns { influence *2; in (turn - 1) turns { influence +5 } }",
    "choose { pay 9 influence; everyone upgrades | pay 4 influence; draw 2 members }",
    "keep { when job fails { may { influence +3 } }; when year ends { influence -1 } }; draw 1 job",
    "keep { when anyone graduates { random 1 graduates } }",
    "this year { when anyone joins { this turn { when anyone joins { influence +1 } } } }",
]

# Cards that are moved while they are in use, or into places that are about to be used.
MOVING_EFFECTS = [
    "put top 3 events on the bottom in any order; look at bottom 9 events; draw 2 events",
    "put random 1 of events in hand on top; put up to 2 of events in the discards in hand",
    "put chosen 1 of events in hand [tag!=a] out of the game; draw 1 event; reorder events",
    "put events out of the game in the deck; put chosen 1 of events in the deck on top",
    "put bottom 2 jobs on top; put chosen 1 of jobs in the deck [tag=a] in hand; draw 2 jobs",
    "put up to 2 of top 3 jobs in the discards; put random 2 of jobs in the discards on the bottom",
    "put chosen 1 of members in the deck [gold] in hand; put top 2 trainees out of the game",
    "everyone upgrades; random 2 goes on top of the deck; random 1 graduates; draw 1 member",
    "random 2 graduates; all graduates guests; chosen 1 among graduates rejoins; draw 1 job",
    "random 1 among graduates is shuffled back; all trainees go to the bottom of the deck",
    "may { put this card on top }; keep { when job fails { influence +1 } }; draw 1 job",
    "opponent { put chosen 1 of events in hand on top; look at top 2 jobs; draw 1 event }",
    "assign up to 3 among people; influence +counted dance; they counter x +1; draw 1 job",
    "pick random 1; until she is assigned { job reward +1; when turn ends { influence +1 } }",
    "until event ends { when job fails { counter x +1 } }; draw 2 jobs; influence +counter x",
    "count next 2 events [tag!=a]; influence +that; put next 1 event on top; draw 1 job",
    "pick random 2 among people; they step aside; draw 1 job; in 1 turn { they return }",
    "draw 2 trainees; vacancies +1; count reward of top 2 jobs; influence +that",
]
HOUSE_RULES = [
    "when game starts { draw 2 trainees; random 1 graduates; this turn { job reward +d6 } }",
    "when game starts { random 1 is benched next turn; in 0 turns { influence +season } }",
    "when anyone joins { she counter x +d3 }; when turn ends { influence +counter x of everyone }",
    "when election ends { influence +sing of everyone [rank<=2]; everyone [rank=1] changes sides }",
    "when election starts { may { cancel } }; when single is set { if d6 = 1 { cancel } }",
    "when turn ends { influence +times job fails last turn + times anyone is assigned this year }",
    "when national is reached { draw 1 member }; when tokyo is reached { put top 1 job on top }",
    "when influence would rise { if caused by a job { change *2 } else { change -1 } }",
    "once a turn when influence would fall { influence +change; random 1 graduates }",
    "once a turn when anyone would gain fatigue { change +1; random 1 among team transfers }",
    "once a turn when anyone would gain popularity { she graduates; she rejoins }",
    "when anyone would lose popularity { if caused by the year end { may { cancel } } }",
    "when anyone would lose fatigue { change = d2 }; when anyone is injured { may { she heals } }",
    "when intake starts { may { cancel } }; when anyone would recover { may { cancel } }",
    "once a turn when anyone would be promoted { choose { cancel | she transfers | nothing } }",
    "once a turn when anyone would transfer { choose { cancel | she graduates } }",
    "when turn ends { influence +influence lost this year - influence gained last turn / 2 }",
    "once a turn when anyone graduates { she rejoins }",
    "2 times a turn when job is drawn { choose { cancel | replace it | put the job on top } }",
    "when job is declined { job penalty +1 }; when job fails { put the job on the bottom }",
    "once a turn when event would resolve { may { put the event on the bottom; draw 1 event } }",
    "once a turn when event ends { may { put the event in hand } }",
    "when job starts { random 2 sits out; all people [not available] may take part }",
    "when single is set { all trainees may take part; random 1 sits out }",
    "when team is sent { pick random 1 among team; she steps aside; in 0 turns { she returns } }",
    "once a turn when job starts { random 1 transfers }; when job ends { influence +brought sing }",
    "when clean-up starts { may { cancel } }; once a turn when event ends { draw 1 job }",
]


def typical(initial):
    return [english for label, (english, _) in CARD_TEXTS.items() if label.startswith(initial)]


def joined(triggers_of_each):
    return tuple(trigger for triggers in triggers_of_each for trigger in triggers)


TANGLED_EFFECTS = st.sampled_from([parse_effect(text) for text in EFFECTS + typical("E")])
TANGLED_SKILLS = st.lists(
    st.sampled_from([parse_skill(text) for text in SKILLS + typical("S")]), min_size=1, max_size=3
).map(joined)
MOVING = st.sampled_from(
    [parse_effect(text) for text in MOVING_EFFECTS]
    + [parse_effect(texts[0]) for label, texts in STATEFUL_TEXTS.items() if label[0] == "E"]
)
TANGLED_HOUSE_RULES = st.sampled_from(
    [parse_house_rule(text) for text in HOUSE_RULES + [en for en, _ in HOUSE_RULE_TEXTS.values()]]
)


def invented(*carriers):
    cards = (card for card in INVENTIONS.values() if card.carrier in carriers)
    return st.sampled_from([card.parsed(card.effect) for card in cards])


INVENTED_SKILLS = invented(Carrier.SKILL, Carrier.PERSON)
