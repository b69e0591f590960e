"""Saved runs whose result was edited by someone who then mended the checksums."""

import gzip
import hashlib
import json
import shutil

from simulator.runs.manifest import sealed
from tests.senbatsu.kept_runs import kept_run

_DOCUMENTS = ("manifest.json", "finished.json")


def document_of(number, case):
    return json.loads(gzip.decompress((kept_run(number, case) / "result.json.gz").read_bytes()))


def crafted(folder, number, case, document):
    """A copy of a kept run, with `document` as its result."""
    shutil.copytree(kept_run(number, case), folder, dirs_exist_ok=True)
    data = (
        document if isinstance(document, bytes) else gzip.compress(json.dumps(document).encode(), 1)
    )
    (folder / "result.json.gz").write_bytes(data)
    finished = json.loads((folder / "finished.json").read_bytes())
    finished["result"]["sha256"] = hashlib.sha256(data).hexdigest()
    (folder / "finished.json").write_text(json.dumps(sealed(finished)), encoding="utf-8")
    return folder


def places_in(value, path=()):
    """The path of each value, with the value. Of a list of like things, only the first."""
    yield path, value
    if isinstance(value, dict):
        for key, each in value.items():
            yield from places_in(each, (*path, key))
    elif isinstance(value, list):
        for place, each in enumerate(value):
            is_like_first = place and type(each) is type(value[0]) and len(value) > 8
            if path == ("objects",) or not is_like_first:
                yield from places_in(each, (*path, place))


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


def with_document_changed(folder, name, path, new):
    """Change one value of manifest.json or finished.json."""
    manifest, finished = (json.loads((folder / each).read_bytes()) for each in _DOCUMENTS)
    manifest = sealed(replaced(manifest, path, new) if name == "manifest.json" else manifest)
    finished = replaced(finished, path, new) if name == "finished.json" else finished
    documents = manifest, sealed(finished | {"run": manifest["checksum"]})
    for each, document in zip(_DOCUMENTS, documents, strict=True):
        (folder / each).write_text(json.dumps(document), encoding="utf-8")
    return folder
