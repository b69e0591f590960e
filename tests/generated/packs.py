"""Hypothesis strategies for small packs in which every rule comes up within a dozen turns."""

from dataclasses import replace

from hypothesis import strategies as st

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.terms import RARITIES, Command, Deck, Selection, Trait, Verb
from cards.akb.pack import Attributes, Event, HallOfFameCard, Job, Member, Pack, Single, Trainee
from cards.akb.rules import Rules
from cards.effects.tree import Operator, Relation
from cards.pack import HouseRule


def among(*values):
    """The first is the simplest. A value given twice comes up twice as often."""
    return st.sampled_from(values)


# Settings

SETTINGS = st.builds(
    Rules,
    turns=among(3, 1, 2, 5, 6, 7, 8, 9, 10, 12, 12, 13),
    turns_per_year=among(4, 4, 1, 2, 3, 5, 9),
    target=among(limits.VALUE, limits.VALUE, 999, 99, 40, 15, 4),
    level_tokyo=among(0, 1, 3, 6),
    level_national=among(0, 2, 5, 12),
    starting_influence=among(0, 0, 0, 2, 5, -3),
    starting_members=among(4, 4, 4, 0, 1, 2, 3, 6, 6),
    first_turn_events=among(4, 4, 0, 1, 2, 6),
    events_per_turn=among(4, 4, 4, 0, 1, 2, 2, 3, 3, 5),
    events_face_up=among(4, 0, 1, 9),
    spotlight_popularity=among(1, 1, 0, 2),
    free_assignments=among(1, 1, 0, 0, 2),
    fatigue_per_assignment=among(1, 1, 0, 2, 3),
    trainee_assignments=among(1, 1, 0, 2),
    first_election=among(15, 1, 2, 3, 5),
    election_every=among(4, 1, 2, 3),
    injury_dice=among(2, 1, 3),
    injury_die_sides=among(6, 6, 1, 3, 20),
    injury_turns=among(1, 1, 2, 3),
    injuries_to_retire=among(2, 2, 1, 3, 9),
    first_intake_turn=among(1, 1, 2, 3),
    first_intake_size=among(6, 0, 3, 4),
    second_intake_turn=among(5, 1, 3, 4),
    second_intake_size=among(9, 0, 5, 7),
    middle_era_turn=among(9, 1, 2, 3),
    next_era_turn=among(17, 1, 3, 5),
    popularity_decay=among(1, 1, 0, 2),
    promotion_turn=among(6, 1, 1, 2, 4),
    influence_floor=among(0, 0, None, None, -4, 2),
    win_check=among("immediate", "turn_end"),
    popularity_on_failure=st.booleans(),
    spotlight_tie=among("chosen", "all", "random"),
    trainee_popularity=st.booleans(),
    popularity_cap=among(None, None, 0, 2, 5),
    single_wild_looks=st.booleans(),
    jobs_revealed=among("together", "one_by_one"),
    level_basis=among("current", "peak"),
    first_year_end=st.booleans(),
    early_vacancies=st.booleans(),
)


# The fixed core of the effect language

NUMBER_TRAITS = st.sampled_from([trait for trait in Trait if trait <= Trait.FATIGUE])
SIGNS = among(Operator.ADD, Operator.ADD, Operator.SUBTRACT)
FEW = among(1, 1, 2, 3, 0)
RARITY_TESTS = st.builds(
    tree.TraitTest,
    st.just(Trait.RARITY),
    among(Relation.EQUAL, Relation.UNEQUAL),
    st.builds(tree.NamedNumber, among(*RARITIES)),
)
NUMBER_TESTS = st.builds(tree.TraitTest, NUMBER_TRAITS, among(*Relation), FEW)
FILTERS = st.just(()) | st.tuples(RARITY_TESTS | NUMBER_TESTS)
WHO = st.one_of(
    st.builds(tree.Who, tests=FILTERS),
    st.builds(tree.Who, among(Selection.RANDOM, Selection.CHOSEN), FEW, tests=FILTERS),
    st.builds(tree.Who, among(Selection.TOP, Selection.BOTTOM), FEW, NUMBER_TRAITS, tests=FILTERS),
)
CORE_STEPS = st.one_of(
    st.just(tree.Do(Command.NOTHING)),
    st.builds(tree.Draw, among(Deck.JOBS, Deck.JOBS, Deck.TRAINEES, Deck.MEMBERS), FEW),
    st.builds(tree.ChangeInfluence, SIGNS, among(1, 2, 3, 7)),
    st.builds(tree.ChangeTrait, WHO, among(Trait.POPULARITY, Trait.FATIGUE), SIGNS, FEW),
    st.builds(tree.ApplyVerb, WHO, among(Verb.GRADUATE, Verb.UPGRADE)),
)
CORE_EFFECTS = st.lists(CORE_STEPS, min_size=1, max_size=3).map(tuple)

# Random effects seldom draw, upgrade or graduate, and skills and triggers feed on those.
STAPLES = {
    "offers": (tree.Draw(Deck.JOBS, 2),),
    "fame": (tree.ApplyVerb(tree.Who(), Verb.UPGRADE), tree.Draw(Deck.JOBS, 1)),
    "ace": (tree.ApplyVerb(tree.Who(Selection.CHOSEN, 2), Verb.UPGRADE),),
    "audition": (tree.Draw(Deck.TRAINEES, 2),),
    "farewell": (tree.ApplyVerb(tree.Who(Selection.RANDOM, 1), Verb.GRADUATE),),
}


# Cards

TAGS = among((), (), ("a",), ("b",), ("文春",), ("a", "b"), ("a", "文春"))
ENTRIES = among(*[None] * 8, 1, 2, 3, 6, "tokyo", "national")
COPIES = among(1, 1, 2, 3, 0)
BONUSES = among(1, 0, 2, 3, -2).map(lambda bonus: (("bonus", bonus),))
TALENTS = st.builds(Attributes, *[among(1, 0, 2, 3, 3, 6)] * 4, among(0, 1, 2, 3))
NEEDS = st.builds(Attributes, *[among(0, 0, 0, 0, 2, 4, 8)] * 4, among(*[0] * 7, 1, 4))
POPULARITY_NEEDS = among(*[0] * 7, 1, 3)
NO_ID = st.just("")

MEMBERS = st.builds(
    Member,
    id=NO_ID,
    era=among("first", "first", "first", "middle", "next"),
    rarity=among("gold", "gold", "gold", "white", "purple"),
    attributes=TALENTS,
    tags=TAGS,
)
TRAINEES = st.builds(Trainee, id=NO_ID, attributes=st.just(Attributes(1, 1, 1, 1, 1)) | TALENTS)
JOBS = st.builds(
    Job,
    id=NO_ID,
    copies=COPIES,
    enters=ENTRIES,
    needs=NEEDS,
    popularity=POPULARITY_NEEDS,
    limit=among(None, None, 1, 2, 3, 20),
    spotlight=among(*Attributes._fields, None),
    reward=among(1, 0, 2, 3),
    penalty=among(1, 0, 2),
    tags=TAGS,
)
SINGLES = st.builds(
    Single,
    id=NO_ID,
    enters=ENTRIES,
    needs=NEEDS,
    popularity=POPULARITY_NEEDS,
    reward=among(1, 0, 2, 2),
)


def events(effects):
    once = among(False, False, False, True)
    return st.builds(
        Event,
        id=NO_ID,
        copies=COPIES,
        enters=ENTRIES,
        once=once,
        tags=TAGS,
        effect=effects,
        numbers=BONUSES,
    )


def numbered(prefix, cards):
    return tuple(replace(card, id=f"{prefix}{place:02}") for place, card in enumerate(cards))


def tables(prefix, cards, sizes):
    lists = among(*sizes).flatmap(lambda size: st.lists(cards, min_size=size, max_size=size))
    return lists.map(lambda drawn: numbered(prefix, drawn))


@st.composite
def member_tables(draw, sizes):
    """A few designs, repeated: that makes ties, and large tables cheaply."""
    designs = draw(st.lists(MEMBERS, min_size=1, max_size=6))
    designs.insert(0, replace(draw(MEMBERS), era="first", rarity="gold"))
    size = draw(among(*sizes))
    return numbered("member", [designs[place % len(designs)] for place in range(size)])


@st.composite
def halls_of_fame(draw, members, skills):
    gold = [member for member in members if member.rarity == "gold"]
    designs = draw(st.lists(st.tuples(TALENTS, skills, BONUSES), min_size=1, max_size=3))
    cards = []
    for place, member in enumerate(gold[: draw(among(12, 12, 12, 12, 5, 5, 2, 0))]):
        attributes, skill, numbers = designs[place % len(designs)]
        cards.append(
            HallOfFameCard(
                id="", member=member.id, attributes=attributes, skill=skill, numbers=numbers
            )
        )
    return numbered("fame", cards)


@st.composite
def staple_events(draw):
    return tuple(
        Event(id=f"staple_{name}", copies=draw(among(1, 1, 2, 0)), tags=draw(TAGS), effect=steps)
        for name, steps in sorted(STAPLES.items())
    )


# Packs


def magnified(pack):
    """The same pack with values near the largest that a card may hold."""

    def large(values):
        return Attributes(*(value * 166 for value in values))

    def stronger(cards):
        return tuple(replace(card, attributes=large(card.attributes)) for card in cards)

    def harder(cards):
        return tuple(
            replace(card, needs=large(card.needs), reward=card.reward * 3333) for card in cards
        )

    return replace(
        pack,
        members=stronger(pack.members),
        trainees=stronger(pack.trainees),
        hall_of_fame=stronger(pack.hall_of_fame),
        jobs=harder(pack.jobs),
        singles=harder(pack.singles),
    )


def tidied(pack):
    """Without the thresholds that no card needs, which a pack may leave unset."""
    entries = {card.enters for card in (*pack.events, *pack.jobs, *pack.singles)}
    unset = {f"level_{level}": None for level in ("tokyo", "national") if level not in entries}
    return replace(pack, rules=pack.rules.model_copy(update=unset))


@st.composite
def packs(draw, effects=CORE_EFFECTS, skills=None, house_rules=None):
    rules = draw(SETTINGS)
    crowd = draw(among(*[None] * 20, 17, 33, 60, limits.PEOPLE_IN_PLAY))
    if crowd:
        rules = rules.model_copy(update={"starting_members": crowd, "turns": min(rules.turns, 5)})
    members = draw(
        member_tables([crowd + 3, 96] if crowd else [2, 0, 1, 4, 6, 6, 9, 9, 9, 14, 14, 20])
    )
    pack = Pack(
        rules=rules,
        members=members,
        trainees=draw(tables("trainee", TRAINEES, [0, 1, 2, 3, 5])),
        hall_of_fame=draw(halls_of_fame(members, st.just(()) if skills is None else skills)),
        jobs=draw(tables("job", JOBS, [1, 0, 2, 3, 3, 5])),
        singles=draw(tables("single", SINGLES, [0, 1, 1, 1, 2, 3])),
        events=draw(tables("event", events(effects), [1, 0, 2, 3, 4, 5])) + draw(staple_events()),
    )
    if house_rules is not None:
        active = among(True, True, True, False)
        cards = st.builds(HouseRule, id=NO_ID, active=active, rule=house_rules, numbers=BONUSES)
        pack = replace(pack, house_rules=draw(tables("rule", cards, [1, 0, 2, 3])))
    return tidied(magnified(pack) if draw(among(*[False] * 9, True)) else pack)


@st.composite
def with_text_on_all(draw, packs, skills, on_jobs, on_singles):
    """Some of the members, trainees, jobs and singles have a text too."""
    pack = draw(packs)
    for table, column, texts in (
        ("members", "skill", skills),
        ("trainees", "skill", skills),
        ("jobs", "effect", on_jobs),
        ("singles", "effect", on_singles),
    ):
        cards, text = list(getattr(pack, table)), {column: draw(texts), "numbers": draw(BONUSES)}
        cards[:6:2] = [replace(card, **text) for card in cards[:6:2]]
        pack = replace(pack, **{table: tuple(cards)})
    return pack
