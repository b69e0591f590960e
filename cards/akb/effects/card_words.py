"""The words for cards that are moved or looked at, and for the places where they lie."""

from cards.akb.effects.terms import CardAtHand, Zone
from cards.effects.lexicon import Lexicon, Term
from cards.translation import phrase

CARDS_AT_HAND = Lexicon(
    {
        CardAtHand.THIS_CARD: Term("this card", "本卡|此卡", phrase("this card")),
        CardAtHand.THE_EVENT: Term("the event", "该事件", phrase("that event")),
        CardAtHand.THE_JOB: Term("the job", "该外务", phrase("that job")),
    }
)

# English names these before the cards, as in `top 3 events`.
ENDS = Lexicon(
    {
        Zone.TOP: Term("top|the top", ""),
        Zone.BOTTOM: Term("bottom|the bottom", ""),
        Zone.NEXT: Term("next|the next", ""),
    }
)

PILES = Lexicon(
    {
        Zone.TOP: Term("", "牌堆顶|牌库顶", phrase("the top {count} of {deck}")),
        Zone.BOTTOM: Term("", "牌堆底|牌库底", phrase("the bottom {count} of {deck}")),
        Zone.DECK: Term(
            "in the deck|in deck",
            "牌堆|牌库",
            phrase("the cards in {deck} (which is then shuffled)"),
        ),
        Zone.NEXT: Term("", "队列前", phrase("the next {count} of this turn's events")),
        Zone.HAND: Term("in hand", "手牌", phrase("the unresolved events in hand")),
        Zone.DISCARDS: Term(
            "in the discards|in discards|in the discard pile",
            "弃牌堆",
            phrase("the discards of {deck}"),
        ),
        Zone.OUT: Term(
            "out of the game", "移除区", phrase("the cards of {deck} that have left the game")
        ),
    }
)

PLACES = Lexicon(
    {
        Zone.TOP: Term(
            "on top|on top of the deck|back on top|back on top of the deck",
            "放回牌堆顶|放到牌堆顶|置于牌堆顶",
            phrase("put {cards} on top of the deck"),
        ),
        Zone.BOTTOM: Term(
            "on the bottom|on the bottom of the deck",
            "放回牌堆底|放到牌堆底|置于牌堆底",
            phrase("put {cards} on the bottom of the deck"),
        ),
        Zone.DECK: Term(
            "in the deck|into the deck|back in the deck",
            "洗回牌堆|洗入牌堆",
            phrase("shuffle {cards} into the deck"),
        ),
        Zone.HAND: Term("in hand|into hand", "加入手牌", phrase("take {cards} as if just drawn")),
        Zone.DISCARDS: Term(
            "in the discards|in discards|in the discard pile",
            "放入弃牌堆|弃掉",
            phrase("discard {cards}"),
        ),
        Zone.OUT: Term("out of the game", "移出游戏", phrase("take {cards} out of the game")),
    }
)
