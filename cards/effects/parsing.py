"""From the text of a cell to a checked tree. Any fault raises `EffectError`."""

from cards.effects.checking import check_effect, check_skill
from cards.effects.errors import EffectError
from cards.effects.grammar import amounts, conditions, steps, triggers
from cards.effects.grammar.scanner import END, Dialect, Scanner
from cards.effects.terms import Command
from cards.effects.tree import Block, Trigger
from cards.effects.vocabulary import COMMANDS
from cards.messages import say

_AKB = Dialect(steps.of_the_agency, amounts.of_the_agency, conditions.of_the_agency)


def parse_effect(text: str) -> Block:
    scanner = Scanner(text, _AKB)
    block = steps.block(scanner)
    expect_end(scanner)
    check_effect(block, scanner.source)
    return block


def parse_skill(text: str) -> tuple[Trigger, ...]:
    scanner = Scanner(text, _AKB)
    if _says_nothing(scanner):
        return ()
    skill = triggers.triggers(scanner)
    expect_end(scanner)
    check_skill(skill, scanner.source)
    return skill


def _says_nothing(scanner: Scanner) -> bool:
    command = scanner.take(COMMANDS)
    scanner.skip_separators()
    found = command is Command.NOTHING and scanner.word == END
    scanner.at = 0
    return found


def expect_end(scanner: Scanner) -> None:
    if scanner.word != END:
        cause = say('"{mark}" belongs to no open "choose", "roll" or brace.', mark=scanner.word)
        raise EffectError(scanner.column, cause)
