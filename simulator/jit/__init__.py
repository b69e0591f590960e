"""Turns annotated Python functions into machine code, through numba.

A `kernel` is an ordinary function with type annotations. Called from Python, it runs as Python.
A `Program` compiles one kernel together with all that it calls. docs/engine.md explains why.
"""

from simulator.jit.kernels import inlined, kernel, not_inlined
from simulator.jit.programs import Program
from simulator.jit.records import array, blank, record

__all__ = [
    "Program",
    "array",
    "blank",
    "inlined",
    "kernel",
    "not_inlined",
    "record",
]
