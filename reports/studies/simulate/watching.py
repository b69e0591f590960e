"""`simulate --watch`: tells when a pack has been saved.

The files are polled, which also works on network drives and in synced folders.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_LOOK_SECONDS = 0.15
Stamps = dict[str, tuple[int, int]]  # by file, when it was written and its size


def saves_of(pack: Path) -> Iterator[None]:
    """Yields at once, and then after each save, when the files have stopped changing."""
    seen = _stamps(pack)
    yield
    last = seen
    while True:
        time.sleep(_LOOK_SECONDS)
        earlier, last = last, _stamps(pack)
        # Excel takes the workbook away for a moment, and then puts a new one in its place.
        if last and last == earlier != seen:
            seen = last
            yield


def _stamps(pack: Path) -> Stamps:
    """Without Excel's, WPS's and LibreOffice's lock files, or what `--out` writes beside a pack."""
    stamps = {}
    with suppress(OSError):
        for file in pack.glob("*.[cCtT][sSxX][vVtT]") if pack.is_dir() else [pack]:
            if not file.name.startswith(("~", ".")):
                stamps[file.name] = (status := file.stat()).st_mtime_ns, status.st_size
    return stamps
