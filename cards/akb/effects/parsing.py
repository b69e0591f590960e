"""From the text of an effect or skill to a checked tree, or an `EffectError`."""

from cards.akb.effects.checking import check_effect, check_skill
from cards.akb.effects.grammar import expressions, steps
from cards.akb.effects.terms import Command
from cards.akb.effects.tree import Block, Trigger
from cards.akb.effects.vocabulary import COMMANDS
from cards.effects import grammar
from cards.effects.grammar import expect_end
from cards.effects.scanner import END, Dialect, Scanner

_AKB = Dialect(steps.own_step, expressions.own_amount, expressions.own_clause)


def parse_effect(text: str) -> Block:
    scanner = Scanner(text, _AKB)
    block = grammar.block(scanner)
    expect_end(scanner)
    check_effect(block, scanner.source)
    return block


def parse_skill(text: str) -> tuple[Trigger, ...]:
    scanner = Scanner(text, _AKB)
    if _says_nothing(scanner):
        return ()
    skill = steps.triggers(scanner)
    expect_end(scanner)
    check_skill(skill, scanner.source)
    return skill


def _says_nothing(scanner: Scanner) -> bool:
    command = scanner.take(COMMANDS)
    scanner.skip_separators()
    found = command is Command.NOTHING and scanner.word == END
    scanner.at = 0
    return found
