"""What the page can ask for. docs/table.md lists the requests."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from importlib.resources import files
from pathlib import PurePath
from typing import Any, Literal, TypeVar

from flask import Blueprint, Response, abort, jsonify, request
from markupsafe import Markup
from pydantic import BaseModel, ConfigDict, ValidationError

from cards.errors import Fault, InputError
from cards.storing import pack_hash
from cards.translation import Language, language, say, speaking
from reports.akb.play.coach import Coach
from reports.akb.play.errands import WaitingError
from reports.akb.play.hints import hint_for
from reports.akb.play.labels import labels
from reports.akb.play.question import preview_of
from reports.akb.play.room import NoSuchGameError, Room, StaleError
from reports.akb.play.scene import scene_of
from reports.akb.played.sitting import Stretch, refusal
from reports.akb.played.words import names_of
from reports.wording import noted, stand_in_notice
from strategies.akb.catalogue import NICKNAMES

# Windows would take these from its registry, where a script may be plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_STATUS = {StaleError: 409, NoSuchGameError: 404}
_NOT_YET, _REFUSED = 202, 422
_WAITING = Markup(
    '<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="1">'
    '<link rel="icon" href="data:,"><link rel="stylesheet" href="../../page/table.css">'
    '<title>Senbatsu</title><p class="waiting">{}</p>'
)


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Deal(_Request):
    opponent: str | None = None
    seat: Literal[1, 2] = 1


class _Move(_Request):
    revision: int


class _Answer(_Move):
    picks: tuple[int, ...]


class _PlayOn(_Move):
    bot: str
    stretch: Stretch


class _Hint(_Move):
    picks: tuple[int, ...] | None = None


R = TypeVar("R", bound=_Request)


def _asked(kind: type[R]) -> R:
    try:
        return kind.model_validate_json(request.get_data())
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"])) or "JSON"
        raise InputError(Fault(place, say("This cannot be used."))) from None


def _since() -> int:
    return max(request.args.get("since", 0, type=int), 0)


@dataclass(frozen=True)
class Routes:
    room: Room
    coach: Coach
    language: Language  # until the page asks for the other
    opponent: str | None  # whom a new game offers first

    def blueprint(self) -> Blueprint:
        routes = Blueprint("table", __name__)
        paths: dict[str, Callable[..., Any]] = {
            "GET /": self.file,
            "GET /page/<name>": self.file,
            "GET /labels": self.labels,
            "GET /games": self.lobby,
            "POST /games": self.deal,
            "GET /games/<name>": self.scene,
            "GET /games/<name>/review": self.review,
            "POST /games/<name>/preview": self.preview,
            "POST /games/<name>/hint": self.hint,
            "POST /games/<name>/answer": self.answer,
            "POST /games/<name>/undo": self.undo,
            "POST /games/<name>/bot": self.play_on,
            "POST /games/<name>/again": self.deal_again,
        }
        for number, (route, function) in enumerate(paths.items()):
            method, path = route.split()
            routes.add_url_rule(path, str(number), self._worded(function), methods=[method])
        return routes

    def _worded(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def view(**arguments: str) -> Any:
            languages: dict[str, Language] = {"en": "en", "zh": "zh"}
            with speaking(languages.get(request.args.get("lang", ""), self.language)):
                try:
                    return function(**arguments)
                except WaitingError as error:
                    return jsonify(waiting=str(error)), _NOT_YET
                except InputError as error:
                    return jsonify(error=str(error)), _STATUS.get(type(error), _REFUSED)

        return view

    def file(self, name: str = "index.html") -> Response:
        page = {file.name: file for file in (files(__package__) / "page").iterdir()}
        if name not in page:
            abort(404)
        return Response(page[name].read_bytes(), mimetype=_TYPES[PurePath(name).suffix])

    def labels(self) -> dict[str, Any]:
        bots = [
            {
                "name": name,
                "label": noted(name, say(NICKNAMES[name])) if name in NICKNAMES else name,
            }
            for name in self.room.bot_names
        ]
        return {"language": language(), "labels": labels(), "bots": bots}

    def lobby(self) -> dict[str, Any]:
        """Saved games can be played even while the workbook has a fault."""
        lobby: dict[str, Any] = {
            "games": self.room.listing(),
            "folder": str(self.room.folder),
            "opponent": self.opponent,
        }
        try:
            pack = self.room.read_pack()
        except InputError as error:
            return lobby | {"fault": str(error)}
        return lobby | {"pack": pack.name, "hash": pack_hash(pack), "notice": stand_in_notice(pack)}

    def deal(self) -> dict[str, Any]:
        asked = _asked(_Deal)
        return {"name": self.room.deal(asked.opponent, asked.seat - 1)}

    def deal_again(self, name: str) -> dict[str, Any]:
        return {"name": self.room.deal_again(name)}

    def scene(self, name: str) -> dict[str, Any]:
        with self.room.visit(name) as sitting:
            self.coach.prepare(sitting.game)
            if not sitting.asks_opponent:
                return scene_of(sitting, _since())
            with self.room.change(name, sitting.game.revision):
                sitting.begin(self.room.opponent(sitting.game))
                return scene_of(sitting, _since())

    def preview(self, name: str) -> dict[str, Any]:
        asked = _asked(_Answer)
        with self.room.visit(name, asked.revision) as sitting:
            sitting.check_is_open()
            names = names_of(sitting.game.pack, sitting.game.players)
            return preview_of(sitting.asked, asked.picks, names)

    def answer(self, name: str) -> dict[str, Any]:
        asked = _asked(_Answer)
        with self.room.change(name, asked.revision) as sitting:
            sitting.answer(asked.picks, self.room.opponent(sitting.game))
            return scene_of(sitting, _since())

    def undo(self, name: str) -> dict[str, Any]:
        with self.room.change(name, _asked(_Move).revision) as sitting:
            sitting.undo()
            return scene_of(sitting, _since())

    def play_on(self, name: str) -> dict[str, Any]:
        asked = _asked(_PlayOn)
        with self.room.change(name, asked.revision) as sitting:
            game = sitting.game
            bot = self.coach.ready(self.room.bot(asked.bot), game.pack, game.players)
            sitting.play_on(bot, asked.stretch, self.room.opponent(game))
            return scene_of(sitting, _since())

    def hint(self, name: str) -> dict[str, Any]:
        asked = _asked(_Hint)
        with self.room.visit(name, asked.revision) as sitting:
            sitting.check_is_open()
            master = self.coach.judge(sitting.game)
            with self.room.change(name, asked.revision):
                hint = hint_for(sitting, master, asked.picks)
                sitting.count_hint()
                return hint

    def review(self, name: str) -> Response:
        with self.room.visit(name) as sitting:
            if not sitting.is_over:
                raise refusal(say("A review would give the cards away. Finish the game first."))
            game = replace(sitting.game, answers=list(sitting.game.answers))
        try:
            page = self.coach.review_page(game, self.room.opponent(game), str(self.room.file(name)))
        except WaitingError as error:
            return Response(_WAITING.format(error), _NOT_YET)
        response = Response(page)
        response.headers["Content-Security-Policy"] = "form-action 'none'"  # it has its own too
        return response
