"""An editable copy of a pack, and what to do with it."""

from pathlib import Path
from typing import Any

from cards.loading import Source
from cards.pack import AnyPack
from cards.translation import language, say
from cards.writing import write_pack
from reports.arguments import PathLike, path_of
from reports.render.blocks import Block, Note, lines
from reports.result import Result
from reports.session import Session, command
from reports.shell import quoted
from reports.wording import stand_in_notice
from simulator.runs.manifest import about_pack


@command(without=("strategy", "players", "save", "out", "scheduler"))
def new(session: Session, dest: PathLike, pack: Source = "akb") -> "NewPack":
    """Write an editable copy of a pack: a workbook if `dest` ends in .xlsx, else a folder.

    Nothing is ever overwritten. `lang` is the language of the sheets.
    """
    path, copied = path_of("DEST", dest), session.pack(pack)
    write_pack(copied, path, language())
    return NewPack(path=path, pack=copied)


class NewPack(Result):
    path: Path
    pack: AnyPack

    def __fspath__(self) -> str:
        return str(self.path)

    def to_dict(self) -> dict[str, Any]:
        return {"path": str(self.path), "pack": about_pack(self.pack)}

    def body(self) -> list[Block]:
        steps = say(
            "Wrote {path}. Edit it, then check it with: senbatsu validate {quoted}",
            path=self.path,
            quoted=quoted(self.path),
        )
        if not self.pack.stand_in:
            return [Note(steps)]
        advice = say("Once your own cards are in, set stand_in to no in the rules table.")
        return [Note(steps), Note(lines(stand_in_notice(self.pack), advice), tone="caution")]
