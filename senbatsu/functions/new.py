"""`senbatsu.new`"""

from cards.loading import Source
from cards.messages import Language, language
from cards.writing import write_pack
from reports.new import NewPack
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike


def new(
    dest: PathLike,
    pack: Source = "akb",
    *,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> NewPack:
    """Write an editable copy of a pack: a workbook if `dest` ends in .xlsx, else a folder.

    Nothing is ever overwritten. `lang` is the language of the sheets.
    """
    with arguments.common(lang, seed, threads):
        path = arguments.path_of("DEST", dest)
        copied = arguments.pack_of(pack, set, encoding)
        write_pack(copied, path, language())
        return NewPack(path, copied)
