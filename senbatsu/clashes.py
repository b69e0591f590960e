"""Senbatsu's packages have common names, which a user's own files may share.

Python has room for one module of each name. Ours take the names, so a user's file is no obstacle
until it is imported; then the error says which file to rename.
"""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import NoReturn

PACKAGES = ("cards", "simulator", "strategies", "reports")
_HOME = Path(__file__).parent.parent

# In both languages at once, because the message catalogue is in one of those packages.
_CLASH = (
    '{path} clashes with Senbatsu\'s own package "{name}". '
    "Rename it, for example to my_{name}, and restart Python.\n"
    "{path} 与 Senbatsu 自带的“{name}”包重名。请改名（例如 my_{name}），然后重启 Python。"
)


def claim_package_names() -> None:
    for name in PACKAGES:
        if name in sys.modules:
            module = sys.modules[name]
            path = getattr(module, "__file__", None) or repr(module)
            if not _is_ours(path, name):
                raise ImportError(_CLASH.format(path=path, name=name))
        elif (found := find_spec(name)) and not _is_ours(found.origin, name):
            _import_ours(name, instead_of=found)


def _is_ours(path: str | None, name: str) -> bool:
    return path is not None and Path(path).resolve().parent == (_HOME / name).resolve()


def _import_ours(name: str, instead_of: ModuleSpec) -> None:
    spec = PathFinder.find_spec(name, [str(_HOME)])
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(module)["__getattr__"] = _explain_missing_names(name, instead_of)


def _explain_missing_names(name: str, theirs: ModuleSpec) -> Callable[[str], NoReturn]:
    def missing(attribute: str) -> NoReturn:
        # Python probes for private names and for submodules, and expects the usual error.
        if attribute.startswith("_") or PathFinder.find_spec(attribute, [str(_HOME / name)]):
            raise AttributeError(attribute)
        raise ImportError(_CLASH.format(path=theirs.origin or name, name=name))

    return missing
