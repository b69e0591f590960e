"""Hypothesis strategies for small packs of 你頂我搞, in which shows are easy enough to be done."""

from dataclasses import replace

from hypothesis import strategies as st

from cards.showbiz.effects.parsing import parse_event, parse_news
from cards.showbiz.pack import Event, Item, News, Pack, Stats, Task, Title
from cards.showbiz.rules import Rules
from tests.generated.packs import BONUSES, NO_ID, among, tables
from tests.generated.showbiz_effects import effects

SETTINGS = st.builds(
    Rules,
    points_per_player=among(15, 15, 1, 3, 6, 200),
    task_card_points=among(1, 1, 0, 3),
    display_size=among(3, 3, 1, 2, 8),
    starting_hand=among(5, 5, 0, 2, 8),
    cards_per_turn=among(1, 1, 0, 3),
    cards_for_passing=among(2, 2, 0, 4),
    hand_limit=among(5, 5, 0, 2, 20),
    title_slots=among(1, 1, 0, 2),
    outfit_slots=among(1, 1, 0, 2),
    shoe_slots=among(1, 1, 0, 4),
    accessory_slots=among(2, 2, 0, 1),
    task_needs=among("summed", "roles"),
    helper_leaves_on=among("harm", "any_change"),
    benched_leader=among("adds_nothing", "fails"),
    call_off=st.booleans(),
    news_returns=st.booleans(),
    ex_cards=st.booleans(),
    round_limit=among(3, 1, 2, 4, 6, 9),
)

# Random effects seldom move the very stat that a raise or a show turns on, or pay by what they see.
USUAL_EVENTS = [
    "target charm +2; target energy +1; target popularity +d2",
    "team energy +1",
    "target charm +2; target energy -1",
    "target charm -1; target popularity -2",
    "target is benched",
    "everyone is unbenched; self draws 1",
    "target loses title",
    "helpers [benched or titled] discards 1; task charm +count of helpers",
]
USUAL_NEWS = [
    "everyone score +charm + energy + popularity",
    "everyone score +hand + items + films - songs; top by score score -3",
    "everyone [d2 = 1] is benched; everyone [d2 = 1] loses title",
    "everyone charm -1; everyone energy +1",
    "everyone [titled] draws 2; everyone discards 1",
]

IN_A_DECK = {"id": NO_ID, "copies": among(1, 2, 3, 6, 0), "ex": among(False, False, False, True)}
STATS = st.builds(Stats, *[among(1, 0, 0, 2, 3, -2)] * 3)
NEEDS = st.builds(Stats, *[among(0, 0, 0, 1, 2, 4, 7)] * 3)
TITLES = st.builds(Title, **IN_A_DECK, stats=STATS)
ITEMS = st.builds(Item, **IN_A_DECK, slot=among("accessory", "outfit", "shoes"), stats=STATS)


def events(titles):
    effect = st.sampled_from(list(map(parse_event, USUAL_EVENTS))) | effects(titles, in_event=True)
    kind = among("boost", "sabotage")
    return st.builds(Event, **IN_A_DECK, kind=kind, effect=effect, numbers=BONUSES)


def news(titles):
    effect = st.sampled_from(list(map(parse_news, USUAL_NEWS))) | effects(titles, in_event=False)
    return st.builds(News, **IN_A_DECK, effect=effect, numbers=BONUSES)


def tasks(titles):
    return st.builds(
        Task,
        **IN_A_DECK,
        kind=among("film", "singing"),
        mandatory=among(False, False, False, True),
        needs=NEEDS,
        titles=among((), (), (), (), titles[:1], titles[-1:], titles[:2]),
        points=among(2, 1, 3, 5, 0),
        cards=among(2, 0, 1, 3, 5),
    )


def dealt_often(cards, players):
    return tuple(replace(card, copies=card.copies * (1 + players // 3)) for card in cards)


@st.composite
def packs(draw, players):
    """A pack that so many can play, though often with no card to spare."""
    rules = draw(SETTINGS)
    titles = draw(tables("title", TITLES, [1, 0, 2, 3]))
    ids = tuple(title.id for title in titles)
    pack = Pack(
        rules=rules,
        titles=dealt_often(titles, players),
        items=dealt_often(draw(tables("item", ITEMS, [1, 2, 4])), players),
        events=dealt_often(draw(tables("event", events(ids), [1, 0, 2, 3, 4, 6])), players),
        tasks=draw(tables("task", tasks(ids), [1, 2, 3, 5, 8])),
        news=draw(tables("news", news(ids), [1, 0, 2, 3])),
    )
    first_task = replace(pack.tasks[0], ex=False, mandatory=False)
    first_item = replace(pack.items[0], ex=False)
    ordinary_tasks = [task for task in pack.tasks[1:] if not task.mandatory]
    other_star_cards = [*pack.titles, *pack.items[1:], *pack.events]

    def topped_up(card, others, needed):
        missing = needed - sum(map(pack.copies_in_play, others))
        return replace(card, copies=max(card.copies, missing))

    first_task = topped_up(first_task, ordinary_tasks, rules.display_size)
    first_item = topped_up(first_item, other_star_cards, players * rules.starting_hand)
    return replace(pack, tasks=(first_task, *pack.tasks[1:]), items=(first_item, *pack.items[1:]))
