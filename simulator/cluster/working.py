"""The code that runs on a cluster's worker."""

import pickle
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from cards.errors import Fault, InputError
from cards.translation import Language, say, speaking
from simulator.cluster.pickling import unpickled
from simulator.identity import source_digest
from simulator.outcomes import Outcomes
from simulator.runner import BreakdownError, Longs, Seeds, Variant, play_variants


class WorkItem(NamedTuple):
    """A chunk, as a worker gets it."""

    variants: Sequence[tuple[bytes, Seeds]]
    numbers: Longs


@dataclass
class Reply:
    played: list[tuple[list[Outcomes], float]] = field(default_factory=list)  # with its seconds
    error: BaseException | None = None  # that stopped the next item


@dataclass(frozen=True)
class _Call:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.function, self.arguments


def task_for(items: Sequence[WorkItem], language: Language) -> bytes:
    """A task that `pickle.loads` runs. The scheduler sees only bytes, and needs no Senbatsu."""
    return pickle.dumps(_Call(work, (_code(), pickle.dumps((items, language)))))


def work(code: str, items: bytes) -> bytes | None:
    """A pickled `Reply`, or None if this worker's code differs.

    Every release must keep this function's name, arguments and None.
    """
    if code != _code():
        return None
    wanted, language = pickle.loads(items)
    reply = Reply()
    with speaking(language):
        try:
            for item in wanted:
                reply.played.append(_play(item))
        except InputError as error:
            reply.error = type(error)(*error.faults)  # without its cause, which may not pickle
        except BreakdownError as error:
            reply.error = error
    return pickle.dumps(reply)


def _code() -> str:
    """The version to agree on. A user's functions are sent as bytecode, so Python's counts too."""
    return f"{source_digest()} {sys.version_info.major}.{sys.version_info.minor}"


def _play(item: WorkItem) -> tuple[list[Outcomes], float]:
    variants = [Variant(_match_from(match), seeds) for match, seeds in item.variants]
    for variant in variants:
        variant.match.prepare()
    start = time.perf_counter()
    outcomes = play_variants(variants, item.numbers, np.zeros(1, np.int64))
    return outcomes, time.perf_counter() - start


def _match_from(data: bytes) -> Any:
    try:
        return unpickled(data)
    except (ImportError, AttributeError, SystemExit) as error:  # a library may exit on import
        cause = say("A worker lacks something that it needs: {reason}.", reason=error)
        advice = say("Install the same libraries on every worker.")
        raise BreakdownError(Fault("--strategy", cause, advice)) from None
