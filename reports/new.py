"""Where an editable copy of a pack was written, and what to do with it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from cards.messages import say
from cards.pack import AnyPack
from reports.result import Result, stand_in_notice
from reports.shell import quoted
from simulator.runs.manifest import about_pack


@dataclass(frozen=True, repr=False, eq=False)
class NewPack(Result):
    path: Path
    pack: AnyPack

    def __fspath__(self) -> str:
        return str(self.path)

    def to_dict(self) -> dict[str, Any]:
        return {"path": str(self.path), "pack": about_pack(self.pack)}

    def blocks(self) -> list[RenderableType]:
        steps = say(
            "Wrote {path}. Edit it, then check it with: senbatsu validate {quoted}",
            path=self.path,
            quoted=quoted(self.path),
        )
        if not self.pack.stand_in:
            return [Text(steps)]
        advice = say("Once your own cards are in, set stand_in to no in the rules table.")
        return [Text(steps), Text(f"{stand_in_notice(self.pack)}\n{advice}", "yellow")]
