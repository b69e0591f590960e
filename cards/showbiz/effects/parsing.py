"""From the text of an event or news to a checked tree. Any fault raises `EffectError`."""

from cards.effects.grammar import steps
from cards.effects.grammar.scanner import Scanner
from cards.effects.parsing import expect_end
from cards.effects.sizes import check_depth, check_written_size
from cards.showbiz.effects.checking import Checker, Scope
from cards.showbiz.effects.grammar import DIALECT
from cards.showbiz.effects.tree import Block
from cards.showbiz.effects.writing import write_effect


def parse_event(text: str) -> Block:
    return _parse(text, Scope(in_event=True))


def parse_news(text: str) -> Block:
    return _parse(text, Scope(in_event=False))


def _parse(text: str, scope: Scope) -> Block:
    scanner = Scanner(text, DIALECT)
    block = steps.block(scanner)
    expect_end(scanner)
    check_depth(block, scanner.source)
    Checker(scanner.source).block(block, scope)
    check_written_size(write_effect(block, "en"), write_effect(block, "zh"))
    return block
