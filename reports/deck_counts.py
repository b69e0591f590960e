"""A chart of how many cards a pack holds, beside the rulebook's counts."""

from matplotlib.axes import Axes

from cards.games import game_of
from cards.messages import say
from cards.pack import AnyPack
from cards.reviewing import review_of
from reports.figures import BLUE, INK, add_key, chart, name_rows


def plot_counts(pack: AnyPack, ax: Axes | None) -> Axes:
    decks, printed = game_of(pack).tables, review_of(pack).rulebook_counts
    rows = range(len(decks))
    with chart(ax, pack, about=str) as ax:
        bars = ax.barh(rows, [pack.copies_in_box(deck.name) for deck in decks], 0.6, color=BLUE)
        (marks,) = ax.plot([printed[deck] for deck in decks], rows, "D", color=INK)
        name_rows(ax, [deck.title() for deck in decks], least_height=20)
        add_key(ax, [(bars[0], say("Cards read")), (marks, say("In the rulebook"))])
        ax.set_title(say("Cards in each deck"))
    return ax
