"""Hypothesis strategies for small two-player packs, and for effects that cross the table."""

from dataclasses import replace

from hypothesis import strategies as st

from cards.akb.effects.parsing import parse_effect, parse_skill
from tests.generated.packs import CORE_EFFECTS, among, packs
from tests.generated.tangles import joined

DUEL_RULINGS = st.fixed_dictionaries(
    {
        "duel_lead": among("alternate", "fixed"),
        "duel_draft": among("per_event", "per_turn"),
        "duel_levels": among("either", "both"),
        "duel_pass": among("final", "open"),
    }
)
PLAYER_COUNTS = among(None, None, None, None, 2, 2, 1)

# Like the tangles, these meddle with a rule halfway through it, but on the other side.
SKILLS = [
    # People who go over in the middle of a moment, or while placed on a later job.
    "once a turn when anyone is assigned { random 1 among people changes sides }",
    "once a turn when anyone would tire { she changes sides }",
    "once a turn when anyone would graduate { she changes sides }",
    "once a turn when anyone rolls for injury { she changes sides }",
    "once a turn when anyone would fade { random 2 among people changes sides }",
    "once a turn when job fails { opponent { random 2 among people changes sides } }",
    "when job succeeds { opponent { random 1 is injured; random 1 is benched this turn } }",
    "once a turn when job fails { all people changes sides; opponent all people changes sides }",
    "once a year when turn ends { self changes sides; influence +popularity of self }",
    "when anyone joins { influence +assignments of her + fatigue of her + seniority of her }",
    "when anyone graduates { opponent { random 1 graduates; all graduates guests } }",
    # Influence that moves while the other player is being settled.
    "when single succeeds { remember single reward; opponent { influence -that } }",
    "when single is set { opponent { influence +d6; random 2 must sing } }",
    "when penalty is due { opponent { may { pay 1 influence; influence +3 } }; cancel }",
    "when year ends { influence +opponent's influence / 2 }",
    "when team is counted { if opponent's influence > influence { team sing +3 } }",
    # Jobs, skills and lasting rules for the other side.
    "when turn starts { opponent { draw 2 jobs keep 1 }; draw 1 job }",
    "when turn starts { opponent { chosen 1 [red] lends her skill } }",
    "when turn starts { opponent { this turn { when job fails { everyone lends her skill } } } }",
    "once a year when job succeeds { self changes sides; everyone lends her skill }",
    "once a year when job fails { self changes sides; opponent { everyone lends her skill } }",
    "once a year when job is drawn { opponent { if d2 = 1 { opponent { influence +d6 } } } }",
    "when turn ends { opponent { for 2 turns { when turn ends { influence +1 } } } }",
    "when event would resolve { opponent { if event tagged a { influence +1 } } }",
]
EFFECTS = [
    "draw 2 jobs; opponent { draw 2 jobs keep 1 }; influence +opponent's influence / 4",
    "draw 2 trainees; draw 4 jobs; random 1 among people changes sides",
    "random 2 is injured; everyone fatigue +3; random 2 must sing; up to 3 changes sides",
    "everyone upgrades; opponent { everyone upgrades; chosen 1 changes sides }",
    "random 1 graduates; opponent { draw 1 trainee; all trainees changes sides }",
    "random 2 among people is benched next turn; top 2 by total among people changes sides",
    "draw 1 trainee; pick all people; for 4 turns { when turn ends { influence +total of them } }",
    "pick random 2; they popularity +2; they changes sides; influence +popularity of them",
    "remember d6; opponent { influence +that + d6; in 0 turns { influence -players } }",
    "opponent { this year { job limit =1; once a turn when job succeeds { reorder events } } }",
    "opponent { random 2 graduates; all graduates guests }; draw 3 jobs",
]
CROSSING_EFFECTS = st.sampled_from([parse_effect(text) for text in EFFECTS])
CROSSING_SKILLS = st.lists(
    st.sampled_from([parse_skill(text) for text in SKILLS]), min_size=1, max_size=3
).map(joined)


@st.composite
def duel_packs(draw, effects=CORE_EFFECTS, skills=None, house_rules=None):
    pack = draw(packs(effects, skills, house_rules))
    more = draw(among(2, 2, 1, 3))  # two players go through the decks twice as fast

    def for_two(cards):
        return tuple(
            replace(card, copies=card.copies * more, players=draw(PLAYER_COUNTS)) for card in cards
        )

    settings = draw(DUEL_RULINGS)
    if draw(among(True, True, False)):  # or the lead may take every member
        first_era = sum(member.era == "first" for member in pack.members)
        settings["starting_members"] = min(pack.rules.starting_members, (first_era + 1) // 2)
    rules = pack.rules.model_copy(update=settings)
    return replace(pack, rules=rules, events=for_two(pack.events), jobs=for_two(pack.jobs))
