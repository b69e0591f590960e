"""The real games that strategies are held against: a sheet's rows, or a folder's games."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from cards.akb.pack import Pack
from cards.akb.playtests import Playtest, read_playtests
from cards.errors import Fault, InputError
from cards.loading import notices
from cards.storing import pack_hash
from cards.translation import say
from reports.akb.played.file import Opponent, PlayedGame, games_in, read_game
from reports.akb.played.sitting import Sitting
from reports.wording import some_of

_BOTS_SHARE = 0.1  # of the person's answers; with more, the game is not the person's


class Evidence(NamedTuple):
    pack: Pack
    games: list[Playtest]
    warnings: list[str]
    players: int = 1
    seat: int = 0  # whose results they are
    opponent: Opponent | None = None  # if it was a bot


def from_sheet(path: Path, pack: Pack, players: int, encoding: str | None) -> Evidence:
    games, warnings = read_playtests(path, pack.rules, players, encoding)
    return Evidence(pack, games, list(notices(warnings)), players)


def from_folder(folder: Path, pack: Pack | None, players: int | None) -> Evidence:
    """Games compare only with the same cards, opponent and seat, so the largest such group."""
    usable: dict[str, tuple[PlayedGame, Playtest]] = {}
    left_out: dict[str, list[str]] = {}  # by the reason
    warnings, deals = [], set()
    for file in games_in(folder):
        try:
            sitting = Sitting(read_game(file), str(file))
        except InputError as error:
            warnings.append(f"{error} {say('It is left out.')}")
            continue
        game, ending = sitting.game, sitting.ending
        if reason := _objection(sitting, pack, players, (game.seed, game.number) in deals):
            left_out.setdefault(reason, []).append(file.stem)
        elif ending:
            usable[file.stem] = game, Playtest(ending.won, ending.turns, ending.final_influence)
        if game.answers:
            deals.add((game.seed, game.number))
    tables = {name: _table_of(game) for name, (game, _) in usable.items()}
    usual = dict(Counter(tables.values()).most_common(1))
    for name in (name for name, table in tables.items() if table not in usual):
        left_out.setdefault(say("other cards, opponent or seat than most"), []).append(name)
        del usable[name]
    for reason, names in left_out.items():
        warnings.append(say("Left out ({reason}): {games}.", reason=reason, games=some_of(names)))
    if not usable:
        cause = say("It holds no finished game that a person played.")
        raise InputError(Fault(str(folder), cause, " ".join(warnings)))
    if helped := sum(bool(game.hints or game.undos) for game, _ in usable.values()):
        warnings.append(
            say(
                "Games with hints or undone moves, which flatter the player: {count}.", count=helped
            )
        )
    first, _ = next(iter(usable.values()))
    results = [result for _, result in usable.values()]
    return Evidence(first.pack, results, warnings, first.players, first.seat, first.opponent)


def _objection(sitting: Sitting, pack: Pack | None, players: int | None, is_repeat: bool) -> str:
    game = sitting.game
    given = [answer for answer in game.answers if answer.seat == game.seat]
    if (pack and pack_hash(pack) != pack_hash(game.pack)) or players not in (None, game.players):
        return say("other cards or number of players than were asked for")
    if not sitting.is_over:
        return say("unfinished; if they were given up as lost, the rest look too good")
    if sum(bool(answer.by) for answer in given) > _BOTS_SHARE * len(given):
        return say("a bot played for the person")
    return say("the deal had been seen before") if is_repeat else ""


def _table_of(game: PlayedGame) -> tuple[object, ...]:
    opponent = game.opponent and (game.opponent.name, *sorted(game.opponent.parameters.items()))
    return pack_hash(game.pack), opponent, game.seat
