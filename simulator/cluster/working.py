"""What a worker does."""

import pickle
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from cards.faults import Fault, InputError
from cards.messages import Language, say, speaking
from simulator.cluster.descriptions import rebuild
from simulator.identity import source_digest
from simulator.outcomes import Outcomes
from simulator.runner import BreakdownError, Longs, Seeds, Variant, play_variants


class Job(NamedTuple):
    """A chunk, as a worker gets it."""

    variants: Sequence[tuple[bytes, Seeds]]
    numbers: Longs


@dataclass
class Answer:
    played: list[tuple[list[Outcomes], float]] = field(default_factory=list)  # with its seconds
    error: BaseException | None = None  # that stopped the next job


@dataclass(frozen=True)
class _Call:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.function, self.arguments


def errand(jobs: Sequence[Job], language: Language) -> bytes:
    """`pickle.loads` carries it out. The scheduler sees only bytes, and needs no Senbatsu."""
    return pickle.dumps(_Call(work, (_code(), pickle.dumps((jobs, language)))))


def work(code: str, jobs: bytes) -> bytes | None:
    """An `Answer`, or None from a worker whose code differs. No release may change this much."""
    if code != _code():
        return None
    wanted, language = pickle.loads(jobs)
    answer = Answer()
    with speaking(language):
        try:
            for job in wanted:
                answer.played.append(_play(job))
        except InputError as error:
            answer.error = type(error)(*error.faults)  # its cause may not survive the journey
        except BreakdownError as error:
            answer.error = error
    return pickle.dumps(answer)


def _code() -> str:
    """A user's functions travel as bytecode, which changes with Python's second number."""
    return f"{source_digest()} {sys.version_info.major}.{sys.version_info.minor}"


def _play(job: Job) -> tuple[list[Outcomes], float]:
    variants = [Variant(_rebuilt(match), seeds) for match, seeds in job.variants]
    for variant in variants:
        variant.match.prepare()
    start = time.perf_counter()
    outcomes = play_variants(variants, job.numbers, np.zeros(1, np.int64))
    return outcomes, time.perf_counter() - start


def _rebuilt(description: bytes) -> Any:
    try:
        return rebuild(description)
    except (ImportError, AttributeError, SystemExit) as error:  # a library may exit on import
        cause = say("A worker lacks something that it needs: {reason}.", reason=error)
        advice = say("Install the same libraries on every worker.")
        raise BreakdownError(Fault("--strategy", cause, advice)) from None
