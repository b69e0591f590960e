"""From the text of an effect or skill to a checked tree, or an `EffectError`."""

from collections.abc import Callable
from typing import Any

from cards.akb.effects.checking import CHECKS
from cards.akb.effects.grammar import steps
from cards.akb.effects.terms import Carrier, Command
from cards.akb.effects.tree import Block, Trigger
from cards.akb.effects.vocabulary import COMMANDS
from cards.effects import grammar
from cards.effects.errors import EffectError
from cards.effects.grammar import expect_end
from cards.effects.scanner import END, Scanner, may_be_printed


def parse_effect(text: str) -> Block:
    block: Block = _parsed(text, grammar.block, Carrier.EVENT)
    return block


def parse_skill(text: str) -> tuple[Trigger, ...]:
    return parse_triggers(text, Carrier.SKILL)


def parse_house_rule(text: str) -> tuple[Trigger, ...]:
    return parse_triggers(text, Carrier.HOUSE_RULE)


def parse_triggers(text: str, carrier: Carrier) -> tuple[Trigger, ...]:
    if _says_nothing(Scanner(text, steps.DIALECT)):
        return ()
    triggers: tuple[Trigger, ...] = _parsed(text, steps.triggers, carrier)
    return triggers


def _parsed(text: str, read: Callable[[Scanner], Any], carrier: Carrier) -> Any:
    """The language's own grammar comes first, so that no new wording can change an old text."""
    scanner, tree = Scanner(text, steps.DIALECT), None
    try:
        found = read(scanner)
        expect_end(scanner)
        CHECKS[carrier](tree := found, scanner.source)
    except EffectError as refusal:
        if not may_be_printed(text):
            raise
        from cards.akb.effects.printed.reading import reader_for  # slow to load

        return reader_for(carrier).read(text, refusal, is_grammatical=tree is not None)
    return tree


def _says_nothing(scanner: Scanner) -> bool:
    command = scanner.take(COMMANDS)
    scanner.skip_separators()
    return command is Command.NOTHING and scanner.word == END
