"""A check for other programs to show: Markdown for a review, and JUnit XML for a CI server."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from cards.messages import say
from reports.result import pack_title, stand_in_notice
from reports.studies.check.criteria import VERDICTS, Criterion
from reports.terminal import harmless

if TYPE_CHECKING:
    from reports.studies.check.result import Check

_MARKUP = re.compile(r"[\\`*_\[\]<>|&$~#@]")
_NOT_XML = re.compile("[\ufffe\uffff]")


def rows_of(criteria: Sequence[Criterion]) -> list[tuple[str, ...]]:
    """The headers, and a row for each criterion."""
    headers = (say("What"), say("Allowed"), say("Found"), say("Games"), say("Verdict"))
    rows = (
        (each.title(), each.allowed(), each.found(), f"{each.games:,}", say(VERDICTS[each.verdict]))
        for each in criteria
    )
    return [headers, *rows]


def markdown(check: Check, criteria: Sequence[Criterion]) -> str:
    parts = [f"## {_escaped(check.headline())}", _markdown_table(rows_of(criteria))]
    parts += map(_escaped, _notes(check))
    if check.changes:
        cells = [(c["path"], c["old"] or "", c["new"] or "") for c in check.changes]
        parts.append(_markdown_table([(say("What"), say("Before"), say("After")), *cells]))
    return "\n\n".join(parts) + "\n"


def junit(check: Check, criteria: Sequence[Criterion]) -> str:
    """An open criterion is an error, unless play was stopped by another's failure."""
    tags = {"fail": "failure", "inconclusive": "skipped" if check.verdict == "fail" else "error"}
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="senbatsu check")
    for criterion, row in zip(criteria, rows_of(criteria)[1:], strict=True):
        group = _as_xml(f"senbatsu.check.{criterion.strategy}")
        case = ElementTree.SubElement(suite, "testcase", classname=group, name=criterion.key)
        figures = say("Allowed: {allowed}. Found: {found}.", allowed=row[1], found=row[2])
        if criterion.verdict in tags:
            ElementTree.SubElement(case, tags[criterion.verdict], message=figures)
        ElementTree.SubElement(case, "system-out").text = figures
    suite.set("tests", str(len(criteria)))
    for total, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
    ElementTree.SubElement(suite, "system-out").text = _as_xml("\n".join(_notes(check)))
    ElementTree.indent(suites)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(suites, "unicode")}\n'


def _notes(check: Check) -> list[str]:
    title = say("Checked: {pack}", pack=pack_title(check.pack))
    return list(
        filter(None, (title, check.played(), *check.remarks(), stand_in_notice(check.pack)))
    )


def _markdown_table(rows: Sequence[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(map(_escaped, row)) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", harmless(" ".join(text.split())))


def _as_xml(text: str) -> str:
    return _NOT_XML.sub("?", harmless(text))
