"""`senbatsu review`: one game from `play`, or the results of many real games."""

import os
from collections.abc import Sequence
from pathlib import Path

from cards.akb.pack import Pack
from cards.errors import Fault, InputError
from cards.loading import Source
from cards.storing import pack_hash
from cards.translation import say
from reports.akb.played.file import check_is_playable, games_in, read_game
from reports.akb.played.sitting import Sitting
from reports.akb.review import evidence, game, playtests
from reports.akb.review.game_result import GameReview
from reports.akb.review.playtests_result import PlaytestReview
from reports.arguments import PathLike, games_if_given, path_of, several
from reports.progress import explaining_compilation
from reports.scenario import Scenario, seats_of
from reports.session import Session, command
from reports.shell import tell
from simulator.player import Player
from strategies.loading import load_strategy


@command(strategy=None)
def review(
    session: Session, file: PathLike, pack: Source | None = None, *, games: int | None = None
) -> GameReview | PlaytestReview:
    """Review a played game, or tell which strategies fit a sheet or a folder of real games.

    Played games hold their own cards. A sheet's are `pack`, by default the bundled ones.
    """
    path, games = path_of("FILE", file), games_if_given(games)
    if not os.path.exists(path):  # noqa: PTH110 (Path's own can raise)
        raise InputError(Fault(str(path), say("There is no such file or folder.")))
    for out in session.files:
        is_a_game = out.suffix.lower() == ".json" and out.resolve().parent == path.resolve()
        if out.resolve() == path.resolve() or is_a_game:
            cause = say("It would be written over the games that are reviewed, or among them.")
            raise InputError(Fault(str(out), cause, say("Choose another name or place.")))
    named = [load_strategy(each) for each in several(session.strategy)]
    with explaining_compilation():
        if path.is_file() and path.suffix.lower() == ".json":
            return _review_game(session, path, pack, named, games or game.GAMES)
        return _review_playtests(session, path, pack, named, games or playtests.GAMES)


def _review_game(
    session: Session, file: Path, source: Source | None, named: Sequence[Player], games: int
) -> GameReview:
    played = read_game(file)
    if pack_hash(session.pack(played.pack if source is None else source)) != pack_hash(played.pack):
        tell(say("This game was played with other cards. It is reviewed with its own."))
    if session.players not in (None, played.players):
        tell(say("This game had another number of players. It is reviewed as it was played."))
    opponent = played.opponent.among(named) if played.opponent else None
    reviewing = game.Reviewing(Sitting(played, str(file)), named, opponent, games)
    moves = played.number, played.seat, played.answers
    return session.run(reviewing, reviewing.scenarios, games=games, game=moves)


def _review_playtests(
    session: Session, path: Path, source: Source | None, named: Sequence[Player], games: int
) -> PlaytestReview:
    def pack() -> Pack:
        return check_is_playable(session.pack("akb" if source is None else source))

    if path.is_dir() and games_in(path):
        is_asked_for = source is not None or session.edits or session.mode
        found = evidence.from_folder(path, pack() if is_asked_for else None, session.players)
    else:
        cards = pack()
        found = evidence.from_sheet(path, cards, seats_of(cards, session.players), session.encoding)
    candidates = named or [load_strategy(name) for name in playtests.CANDIDATES]
    seated = [candidates[0]] * found.players
    if found.opponent:
        seated[1 - found.seat] = found.opponent.among(named)
    scenario = Scenario(found.pack, tuple(seated), session.seed or 0)
    return session.run(
        playtests.Fitting(found, scenario, candidates, games),
        [scenario, *map(scenario.with_first, candidates)],
        games=games,
        playtests=(found.games, found.warnings, found.seat),
    )
