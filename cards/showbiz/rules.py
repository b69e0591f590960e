"""The settings of the `rules` table. Defaults are the rulebook's values."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from cards import limits

Cards = Annotated[int, Field(ge=0, le=limits.CARDS_DRAWN_AT_ONCE)]
Slots = Annotated[int, Field(ge=0, le=limits.SLOTS)]


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    points_per_player: Annotated[int, Field(ge=1, le=limits.NEED)] = 15
    task_card_points: Annotated[int, Field(ge=0, le=limits.ATTRIBUTE)] = 1
    display_size: Annotated[int, Field(ge=1, le=limits.TASKS_SHOWING)] = 3
    starting_hand: Cards = 5
    cards_per_turn: Cards = 1
    cards_for_passing: Cards = 2
    hand_limit: Cards = 5
    title_slots: Slots = 1
    outfit_slots: Slots = 1
    shoe_slots: Slots = 1
    accessory_slots: Slots = 2

    # Rulings: points that the rulebook leaves open.
    task_needs: Literal["summed", "roles"] = "summed"
    helper_leaves_on: Literal["harm", "any_change"] = "harm"
    benched_leader: Literal["adds_nothing", "fails"] = "adds_nothing"
    call_off: bool = True
    news_returns: bool = False
    ex_cards: bool = False
    round_limit: Annotated[int, Field(ge=1, le=limits.TURNS)] = 100

    @property
    def room(self) -> dict[str, int]:
        """How many cards a star may wear, by slot."""
        return {
            "title": self.title_slots,
            "outfit": self.outfit_slots,
            "shoes": self.shoe_slots,
            "accessory": self.accessory_slots,
        }
