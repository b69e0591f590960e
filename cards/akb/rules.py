"""The settings of the `rules` table. Defaults are the rulebook's values."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from cards import limits

Turn = Annotated[int, Field(ge=1, le=limits.TURNS)]
Influence = Annotated[int, Field(ge=-limits.VALUE, le=limits.VALUE)]
Level = Annotated[int, Field(ge=0, le=limits.VALUE)]
People = Annotated[int, Field(ge=0, le=limits.PEOPLE_IN_PLAY)]
Count = Annotated[int, Field(ge=0, le=limits.ATTRIBUTE)]


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    turns: Turn = 53
    turns_per_year: Turn = 4
    target: Annotated[int, Field(ge=1, le=limits.VALUE)] = 99
    level_tokyo: Level | None = None
    level_national: Level | None = None
    starting_influence: Influence = 0
    starting_members: People = 4
    first_turn_events: Annotated[int, Field(ge=0, le=limits.EVENTS_PER_TURN)] = 4
    events_per_turn: Annotated[int, Field(ge=0, le=limits.EVENTS_PER_TURN)] = 4
    events_face_up: Annotated[int, Field(ge=0, le=2 * limits.EVENTS_PER_TURN)] = 4
    spotlight_popularity: Count = 1
    free_assignments: Count = 1
    fatigue_per_assignment: Count = 1
    trainee_assignments: Count = 1
    first_election: Turn = 15
    election_every: Turn = 4
    injury_dice: Annotated[int, Field(ge=1, le=limits.DICE)] = 2
    injury_die_sides: Annotated[int, Field(ge=1, le=limits.DIE_SIDES)] = 6
    injury_turns: Turn = 1
    injuries_to_retire: Annotated[int, Field(ge=1, le=limits.TURNS)] = 2
    first_intake_turn: Turn = 1
    first_intake_size: People = 6
    second_intake_turn: Turn = 5
    second_intake_size: People = 9
    middle_era_turn: Turn = 9
    next_era_turn: Turn = 17
    popularity_decay: Count = 1
    promotion_turn: Turn = 6

    # Rulings: points that the rulebook leaves open.
    influence_floor: Influence | None = 0
    win_check: Literal["immediate", "turn_end"] = "immediate"
    popularity_on_failure: bool = True
    spotlight_tie: Literal["chosen", "all", "random"] = "chosen"
    trainee_popularity: bool = True
    popularity_cap: Level | None = None
    single_wild_looks: bool = True
    jobs_revealed: Literal["together", "one_by_one"] = "together"
    level_basis: Literal["current", "peak"] = "current"
    first_year_end: bool = True
    early_vacancies: bool = False

    # Rulings of the two-player game.
    duel_lead: Literal["alternate", "fixed"] = "alternate"
    duel_draft: Literal["per_event", "per_turn"] = "per_event"
    duel_levels: Literal["either", "both"] = "either"
    duel_pass: Literal["final", "open"] = "final"
