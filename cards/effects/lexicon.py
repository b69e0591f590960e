"""Tables of spellings, which serve for both reading and writing."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from cards.effects.characters import WORD
from cards.translation import Language

Meaning = TypeVar("Meaning")


class Term(NamedTuple):
    """Spellings, divided by `|`. All are read, and the first of each language is written."""

    en: str
    zh: str
    read_back: str = ""  # a phrase that explains it


class Lexicon(Generic[Meaning]):
    def __init__(self, terms: Mapping[Meaning, Term]) -> None:
        self.terms = terms
        self.spellings = [
            (spelling, WORD.findall(spelling), meaning)
            for meaning, term in terms.items()
            for spelling in f"{term.en}|{term.zh}".split("|")
            if spelling
        ]
        self.by_first_word: dict[str, list[tuple[list[str], Meaning]]] = {}
        for _, words, meaning in sorted(self.spellings, key=lambda entry: -len(entry[1])):
            self.by_first_word.setdefault(words[0], []).append((words, meaning))

    def spell(self, meaning: Meaning, language: Language) -> str:
        term = self.terms[meaning]
        return (term.zh if language == "zh" else term.en).partition("|")[0]


def keyword(en: str, zh: str) -> Lexicon[bool]:
    """A word of the grammar, which has no meaning but its presence."""
    return Lexicon({True: Term(en, zh)})
