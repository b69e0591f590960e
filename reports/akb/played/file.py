"""A played game, and its file: a pack, a deal and the answers so far. See docs/table.md."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, StrictInt, ValidationError, field_validator

from cards import limits
from cards.akb.pack import Pack
from cards.errors import Fault, InputError
from cards.pack import AnyPack
from cards.storing import pack_from_tables, pack_to_tables
from cards.translation import say
from reports.arguments import LARGEST_NUMBER
from simulator.akb.state import Decision
from simulator.identity import cached_by_identity
from simulator.player import Player
from simulator.runs.manifest import SavedPlayer, about_pack
from strategies.akb.tape import Picks
from strategies.loading import FLAG, load_saved

FORMAT = 1
KIND = "senbatsu game"


class Answer(NamedTuple):
    """It names its question too, so that it is never given to another."""

    turn: int
    seat: int  # from 0
    decision: Decision
    influence: int
    picks: Picks
    by: str = ""  # the bot that gave it; none for the person


@dataclass(frozen=True)
class Opponent:
    name: str
    built_in: str  # the strategy that has these parameters; "" for the user's code or weights
    parameters: dict[str, float]

    @staticmethod
    def of(bot: Player | None) -> "Opponent | None":
        if bot is None:
            return None
        built_in = "" if bot.is_custom or bot.learnt else bot.base
        return Opponent(bot.name, built_in, dict(bot.parameters))

    def among(self, bots: Iterable[Player]) -> Player:
        """The one that it was, or else a built-in bot that is set as it was."""
        for bot in bots:
            if Opponent.of(bot) == self:
                return bot
        if not self.built_in:
            cause = say("This game is against the user's own strategy {name}.", name=self.name)
            raise InputError(Fault(FLAG, cause, say("Give that strategy with this option.")))
        return load_saved(SavedPlayer(self.name, self.parameters, {}, self.built_in))


@dataclass
class PlayedGame:
    pack: Pack
    seed: int
    number: int  # as `replay --game` counts
    opponent: Opponent | None = None
    seat: int = 0  # the person's
    answers: list[Answer] = field(default_factory=list)
    revision: int = 0  # rises with each change, so that an answer to an old question is known
    hints: int = 0
    undos: int = 0

    @property
    def players(self) -> int:
        return 2 if self.opponent else 1

    @property
    def own_answers(self) -> list[int]:
        """The numbers of those that the person gave."""
        return [number for number, answer in enumerate(self.answers) if not answer.by]


def check_is_playable(pack: AnyPack, place: str = "PACK") -> Pack:
    if not isinstance(pack, Pack):
        cause = say(
            "This command is only for 因为有你在, and the pack is for {game}.", game=pack.game
        )
        raise InputError(Fault(place, cause))
    return pack


# Writing


def as_bytes(game: PlayedGame) -> bytes:
    """JSON, with a line for each key and each answer."""
    head = {
        "kind": KIND,
        "format": FORMAT,
        "seed": game.seed,
        "game": game.number,
        "seat": game.seat + 1,
        "opponent": game.opponent and asdict(game.opponent),
        "revision": game.revision,
        "hints": game.hints,
        "undos": game.undos,
    }
    lines = [f'"{key}": {_as_json(value)}' for key, value in head.items()]
    answers = ",".join(f"\n  {_line_of(answer)}" for answer in game.answers)
    lines += [f'"answers": [{answers}\n ]', f'"pack": {_pack_as_json(game.pack)}']
    return ("{\n " + ",\n ".join(lines) + "\n}\n").encode("utf-8", "backslashreplace")


_as_json = json.JSONEncoder(ensure_ascii=False).encode


@lru_cache(maxsize=8192)
def _line_of(answer: Answer) -> str:
    turn, seat, decision, influence, picks, by = answer
    question = {"turn": turn, "seat": seat + 1, "influence": influence}
    given = {"decision": decision.name.lower(), "picks": picks}
    return _as_json(question | given | ({"by": by} if by else {}))


@cached_by_identity
def _pack_as_json(pack: Pack) -> str:
    return _as_json(about_pack(pack) | {"tables": pack_to_tables(pack)})


# Reading

_Count = Annotated[StrictInt, Field(ge=0, le=LARGEST_NUMBER)]


class _StoredAnswer(BaseModel):
    turn: _Count
    seat: Literal[1, 2]
    influence: Annotated[StrictInt, Field(ge=-limits.VALUE, le=limits.VALUE)]
    decision: Decision
    picks: tuple[StrictInt, ...]
    by: str = ""

    @field_validator("decision", mode="before")
    @classmethod
    def _named(cls, name: object) -> Decision | None:
        return Decision.__members__.get(str(name).upper())


class _StoredPack(BaseModel):
    tables: dict[str, list[dict[str, str]]]


class _StoredGame(BaseModel):
    seed: _Count
    game: _Count
    seat: Literal[1, 2]
    opponent: Opponent | None
    revision: _Count
    hints: _Count
    undos: _Count
    answers: Annotated[list[_StoredAnswer], Field(max_length=limits.ANSWERS)]
    pack: _StoredPack


def contents_of(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(limits.FILE_BYTES)
    except OSError as error:
        cause = say("It cannot be opened: {reason}.", reason=error.strerror)
        raise InputError(Fault(str(file), cause)) from None


def read_game(file: Path) -> PlayedGame:
    return game_in(contents_of(file), str(file))


def game_in(contents: bytes, place: str) -> PlayedGame:
    try:
        stored = _StoredGame.model_validate(_document_in(contents, place))
    except ValidationError as error:
        raise not_a_game(f"{place}: {_path(error.errors()[0]['loc'])}") from None
    if stored.seat == 2 and stored.opponent is None:
        raise not_a_game(f"{place}: seat")
    try:
        pack = pack_from_tables(stored.pack.tables)
    except InputError as error:
        raise InputError(*not_a_game(f"{place}: pack").faults, *error.faults) from None
    answers = [
        Answer(one.turn, one.seat - 1, one.decision, one.influence, one.picks, one.by)
        for one in stored.answers
    ]
    deal = check_is_playable(pack, place), stored.seed, stored.game
    counts = stored.revision, stored.hints, stored.undos
    return PlayedGame(*deal, stored.opponent, stored.seat - 1, answers, *counts)


def _document_in(contents: bytes, place: str) -> Any:
    try:
        document = json.loads(contents)
    except json.JSONDecodeError as error:
        raise not_a_game(f"{place}:{error.lineno}:{error.colno}") from None
    except (ValueError, RecursionError):
        raise not_a_game(place) from None
    match document:
        case {"kind": kind, "format": int(found)} if kind == KIND and found > FORMAT:
            cause = say(
                "This game is saved in format {found}, and this version reads up to {known}.",
                found=found,
                known=FORMAT,
            )
            raise InputError(Fault(place, cause, say("Upgrade Senbatsu.")))
        case {"kind": kind, "format": 1} if kind == KIND:
            return document
    raise not_a_game(place)


def _path(parts: Sequence[object]) -> str:
    return ".".join(map(str, parts))


def not_a_game(place: str) -> InputError:
    cause = say("This is not the file of a played game, or it is damaged.")
    return InputError(Fault(place, cause, say("Such files are saved by senbatsu play.")))


def games_in(folder: Path) -> list[Path]:
    """In the order in which they were begun."""
    files = (file for file in folder.glob("*.json") if not file.name.startswith("."))
    return sorted(files, key=lambda file: (len(file.name), file.name))
