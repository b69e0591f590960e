"""The cards and settings as compiled code reads them. Nothing here changes during a game."""

from enum import IntEnum, auto

import numpy as np

from cards import limits
from cards.showbiz.player_counts import MOST
from simulator.jit import array, record
from simulator.jit.records import Ints

SEATS = MOST
STATS = 3
NO_CARD = NO_NODE = NOBODY = -1
CARDS = 2 * limits.CARDS_IN_DECK + limits.CARDS_IN_TABLE
ROWS = 6 * limits.CARDS_IN_TABLE
NODES = limits.EFFECT_CHARACTERS_IN_PACK  # each takes at least a character to write


class CardKind(IntEnum):
    """The kinds of card. The first four are also the slots in which cards are worn."""

    TITLE = 0
    OUTFIT = auto()
    SHOES = auto()
    ACCESSORY = auto()
    BOOST = auto()
    SABOTAGE = auto()
    FILM = auto()
    SINGING = auto()
    NEWS = auto()
    HOUSE_RULE = auto()


SLOT_KINDS = CardKind.ACCESSORY.value + 1


@record
class Card:
    """One physical card. The rules name it by its position in `Box.cards`."""

    identity: int
    row: int  # its position in `Layout.rows`, which its copies share
    kind: int
    effect: int  # its first step or trigger
    requirement: int  # the condition for playing an event, or NO_NODE
    points: int
    cards: int
    mandatory: bool
    is_reaction: bool
    is_simple: bool  # it does no more than change stats, needs, benching, titles and hand sizes
    branches: int = array(np.int32)  # the most options in any choice of its text
    title_count: int
    titles: Ints = array(np.int32, limits.TASK_TITLES)  # the rows of those that a task asks for
    stats: Ints = array(np.int32, STATS)  # or a task's needs


@record
class Node:
    """A step, an amount, a condition or some stars. `NodeKind` says which field is what."""

    kind: int = array(np.int32)
    next: int = array(np.int32)  # in a block, a filter or a table
    term: int = array(np.int32)
    operator: int = array(np.int32)
    first: int = array(np.int32)
    second: int = array(np.int32)
    body: int = array(np.int32)


@record
class Settings:
    points_per_player: int
    task_card_points: int
    display_size: int
    starting_hand: int
    cards_per_turn: int
    cards_for_passing: int
    hand_limit: int
    round_limit: int
    room: Ints = array(np.int32, SLOT_KINDS)
    needs_by_role: bool
    any_change_unseats: bool
    benched_leader_fails: bool
    call_off: bool
    news_returns: bool


@record
class Box:
    rules: Settings
    star_cards: int  # how many; they come first in `cards`
    size: int  # of both decks; the house rules in force come after them
    house_rules: int
    rows: int
    first_house_row: int
    # What the texts use, so that a game can skip the rest. None of these may change a game.
    has_text: bool  # any that is not simple
    cancels_played: bool
    blanks_cards: bool
    moments: int  # a bit for each
    cards: list[Card] = array(Card, CARDS)
    nodes: list[Node] = array(Node, NODES)
