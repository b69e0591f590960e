"""From the text of a cell to a checked tree. Any fault raises `EffectError`."""

from cards.effects.checking import check_effect, check_skill
from cards.effects.errors import EffectError
from cards.effects.grammar import steps, triggers
from cards.effects.grammar.scanner import END, Scanner
from cards.effects.terms import Command
from cards.effects.tree import Block, Trigger
from cards.effects.vocabulary import COMMANDS
from cards.messages import say


def parse_effect(text: str) -> Block:
    scanner = Scanner(text)
    block = steps.block(scanner)
    _expect_end(scanner)
    check_effect(block, scanner.source)
    return block


def parse_skill(text: str) -> tuple[Trigger, ...]:
    scanner = Scanner(text)
    if _says_nothing(scanner):
        return ()
    skill = triggers.triggers(scanner)
    _expect_end(scanner)
    check_skill(skill, scanner.source)
    return skill


def _says_nothing(scanner: Scanner) -> bool:
    command = scanner.take(COMMANDS)
    scanner.skip_separators()
    found = command is Command.NOTHING and scanner.word == END
    scanner.at = 0
    return found


def _expect_end(scanner: Scanner) -> None:
    if scanner.word != END:
        cause = say('"{mark}" belongs to no open "choose", "roll" or brace.', mark=scanner.word)
        raise EffectError(scanner.column, cause)
