"""One quick report, of a pack whose names would be markup if they were not kept as text."""

from dataclasses import replace
from functools import cache

import senbatsu
from cards.loading import load_pack
from cards.translation import speaking
from reports.render.html import page_as_html
from tests.small_packs import STORY

NAME = "<script>$x^$[b]"
LONG_NAME = "一个非常非常长的外务名称 with </svg> & a long tail"


@cache
def hostile_report(lang):
    pack = load_pack(STORY, ["rules.target=78", "rules.stand_in=yes"])
    first, second, *others = pack.jobs
    jobs = (replace(first, name=NAME), replace(second, name=LONG_NAME), *others)
    return senbatsu.report(replace(pack, name=NAME, jobs=jobs), games=100, lang=lang)


@cache
def hostile_page(lang):
    with speaking(lang):
        return page_as_html(hostile_report(lang).page())
