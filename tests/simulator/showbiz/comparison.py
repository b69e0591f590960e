"""Games as each of the two implementations tells them, in a form that can be compared."""

from simulator.showbiz.match import Match
from strategies.loading import load_strategy
from tests.reference.showbiz import play
from tests.simulator.agreement import assert_same_story
from tests.simulator.showbiz.tireless import TIRELESS

GAMES_TALLIES = [
    *("decisions", "passes", "mandatory_tasks", "news", "lead_changes"),
    *("shows_done", "shows_sabotaged", "shows_short", "shows_called_off"),
    *("offers", "deals", "raises", "walkouts"),
    *(f"teams_of_{size}" for size in range(1, 11)),
]
SEATS_TALLIES = ["shows_led", "shows_helped", "invitations", "refusals", "boosts", "sabotages"]
TABLES = ["titles", "items", "events", "tasks", "news", "house_rules"]


def by_the_reference(pack, strategy_names, seed, game):
    table = play(pack, strategy_names, seed, game)
    scores = [star.score for star in table.stars]
    rounds = len(table.scores_by_round)
    return {
        "winners": sum(2**star.seat for star in table.winners) if table.is_over else 0,
        "turns": rounds,
        "stalled": not table.is_over,
        "points_paid": sum(star.points for star in table.stars),
        **{name: table.tally[name] for name in GAMES_TALLIES},
        "score": scores,
        **{name: [star.tally[name] for star in table.stars] for name in SEATS_TALLIES},
        "influence": table.scores_by_round + [scores] * (pack.rules.round_limit - rounds),
        "receivers": {
            f"{name}.{face.id}": table.receivers[face]
            for name in TABLES
            for face in getattr(pack, name)
            if table.receivers.get(face) is not None
        },
    }


def match_of(pack, strategy_names):
    players = [
        TIRELESS if name == "tireless" else load_strategy(name, "showbiz")
        for name in strategy_names
    ]
    return Match(pack, players, sightings=True)


def by_the_engine(pack, strategy_names, seed, games):
    """All in one run, where what one game leaves behind could reach the next."""
    match = match_of(pack, strategy_names)
    outcomes = match.play(seed, games)
    return [
        {
            **{name: game[name].item() for name in game.dtype.names},
            **{name: seats[name].tolist() for name in seats.dtype.names},
            "influence": influence.tolist(),
            "receivers": {
                card: seat
                for card, seat in zip(match.cards, receivers.tolist(), strict=True)
                if seat >= 0
            },
        }
        for game, seats, influence, receivers in zip(
            outcomes.games, outcomes.seats, outcomes.scores, outcomes.receivers, strict=True
        )
    ]


def assert_same_games(pack, strategy_names, seed, games):
    """The stories that both tell."""
    stories = by_the_engine(pack, strategy_names, seed, games)
    for game, story in zip(games, stories, strict=True):
        assert_same_story(story, by_the_reference(pack, strategy_names, seed, game))
    return stories
