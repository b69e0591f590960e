"""What is played: a pack, its players and a seed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from cards.errors import Fault, InputError
from cards.loading import apply_edits, load_pack
from cards.pack import AnyPack
from cards.storing import pack_hash
from cards.translation import say
from reports.arguments import any_whole, strategies_of
from reports.game import GameSpec, Match, spec_class_of
from reports.metrics import Metrics
from simulator.player import Player
from simulator.runner import Playable, Variant
from simulator.runs.manifest import Manifest
from strategies import loading
from strategies.learning import at_home_in


@dataclass(frozen=True)
class Scenario:
    """Variants made from it keep the seed, and so the deals."""

    pack: AnyPack
    players: tuple[Player, ...]  # by seat
    seed: int
    # Reads the pack afresh, since a mode comes before the edits that `pack` has already.
    pack_in_mode: Callable[[str], AnyPack] | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.spec  # noqa: B018 (a table that cannot be played is refused at once)

    @cached_property
    def spec(self) -> GameSpec:
        return spec_class_of(self.pack)(self.pack, self.seats)

    @cached_property
    def match(self) -> Playable:
        return self.spec.match(self.players)

    @cached_property
    def with_sightings(self) -> Match:
        """The same games, whose outcomes also tell which cards came up."""
        return self.spec.match(self.players, sightings=True)

    @property
    def variant(self) -> Variant:
        """What a `Runner` plays."""
        return Variant(self.match, self.seed)

    @property
    def metrics(self) -> Metrics:
        return self.spec.metrics

    def story(self, number: int) -> list[str]:
        return self.spec.story(self.players, self.seed, number)

    @property
    def cost(self) -> float:
        return self.spec.cost(self.players)

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def parameters(self) -> Mapping[str, float]:
        """Those of the first seat's strategy."""
        return dict(self.players[0].parameters)

    @property
    def has_one_strategy(self) -> bool:
        return len({player.name for player in self.players}) == 1

    @property
    def strategy(self) -> str:
        return strategy_of(player.name for player in self.players)

    @property
    def identity(self) -> Hashable:
        """Variants of one scenario that have the same identity play the same games."""
        return pack_hash(self.pack), self.seats, tuple(self.parameters.items())

    def described(self, games: int, **instead: Any) -> dict[str, Any]:
        """The fields that every study's result has."""
        asked = {"pack": self.pack, "players": self.seats, "strategy": self.strategy}
        return asked | {"seed": self.seed, "games": games} | instead

    def with_pack(self, pack: AnyPack) -> Self:
        if pack.game != self.pack.game:
            cause = say(
                "One pack is for {one}, and the other for {other}.",
                one=self.pack.game,
                other=pack.game,
            )
            raise InputError(Fault("PACK", cause, say("Give two packs of the same game.")))
        return replace(self, pack=pack, pack_in_mode=None)

    def with_setting(self, name: str, value: object) -> Self:
        """Far quicker than `edited`, since nothing is checked."""
        pack = self.spec.pack
        return self.with_pack(replace(pack, rules=pack.rules.model_copy(update={name: value})))

    def in_mode(self, mode: str) -> Self:
        """Raises InputError if the pack has no such mode, or its edits spoil it."""
        load = self.pack_in_mode
        return self.with_pack(load(mode) if load else load_pack(self.pack, mode=mode))

    def with_players(self, players: Iterable[Player]) -> Self:
        return replace(self, players=tuple(players))

    def at_home_in(self, pack: AnyPack) -> Self:
        """A strategy that learns will play this pack with what it learns of that one."""
        return self.with_players(at_home_in(replace(one, home=None), pack) for one in self.players)

    def as_saved(self, run: Manifest) -> Self:
        """Where a strategy is the one that played that run, it plays as it did then."""
        if len(run.strategies) != self.seats:
            return self
        return self.with_players(map(loading.as_it_played, self.players, run.strategies))

    def with_first(self, player: Player) -> Self:
        return self.with_players([player, *self.players[1:]])

    def with_seats(self, seats: int) -> Self:
        """With the first seat's strategy in all. Raises InputError unless the games compare."""
        if seats == self.seats:
            return self
        if not self.spec.TABLE_SIZES:
            cause = say("This game is measured otherwise for each number of players.")
            advice = say("Run the command once with each --players.")
            raise InputError(Fault("--players", cause, advice))
        replace(self.spec, seats=seats)  # which refuses a number that is out of range
        return self.with_players(self.players[:1] * seats)

    def with_parameters(self, values: Mapping[str, float]) -> Self:
        """With the first seat's strategy set otherwise. Raises InputError for a bad setting."""
        return self.with_first(loading.with_parameters(self.players[0], values))

    def restricted(self, restriction: str) -> Self:
        """With one kind of decision taken from the first seat."""
        player = self.spec.restricted(self.players[0], restriction)
        return self.with_first(replace(player, name=f"{player.name} --restrict {restriction}"))

    def edited(self, edits: Iterable[str]) -> Self:
        """With `--set` texts applied to the pack. Raises InputError if they spoil it."""
        return self.with_pack(apply_edits(self.pack, list(edits)))


def strategy_of(names: Iterable[str]) -> str:
    """The strategies by seat, or one name if it sits in all."""
    by_seat = list(names)
    return by_seat[0] if len(set(by_seat)) == 1 else ", ".join(by_seat)


def scenario_of(pack: AnyPack, strategy: Any, players: int | None, seed: int) -> Scenario:
    """Seat the players that `--strategy` and `--players` name: one for all, or one for each."""
    wanted = strategies_of(strategy)
    seats = seats_of(pack, players, len(wanted))
    if len(wanted) not in (1, seats):
        raise InputError(Fault("--strategy", *_wrong_number(len(wanted), seats)))
    loaded = tuple(at_home_in(loading.load_strategy(each, pack.game), pack) for each in wanted)
    return Scenario(pack, loaded * (seats // len(loaded)), int(seed))


def seats_of(pack: AnyPack, players: int | None, strategies: int = 1) -> int:
    kind = spec_class_of(pack)
    seats = kind.usual_seats(strategies) if players is None else any_whole("--players", players)
    return kind(pack, seats).seats


def saved_strategies(run: Manifest) -> Sequence[Any]:
    """By seat, or one if it sat in all."""
    alike = all(seat == run.strategies[0] for seat in run.strategies)
    seats = run.strategies[: 1 if alike else None]
    return [loading.load_saved(seat, run.pack.game) for seat in seats]


def _wrong_number(count: int, seats: int) -> tuple[str, str]:
    if seats == 1:
        cause = say("{count} strategies were given for one seat.", count=count)
        return cause, say("Give exactly one, or say how many play with --players.")
    cause = say("{count} strategies were given for {seats} seats.", count=count, seats=seats)
    return cause, say("Give one for all the seats, or one for each.")
