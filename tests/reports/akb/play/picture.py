"""Takes the manual's pictures of the table: python -m tests.reports.akb.play.picture"""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import sync_playwright

import senbatsu
from cards.loading import load_pack
from reports.akb.play.coach import Coach
from reports.akb.played.counting import count
from reports.akb.played.file import as_bytes
from simulator.akb.state import Decision, Settling
from strategies.akb.tape import set_of
from tests.reports.akb.play.client import played_by

DOCS = Path(__file__).parents[4] / "docs"


def busy_moment():
    """A game up to a team that succeeds while another job waits, and that team."""
    for number in range(100):
        sitting = played_by("expert", load_pack(), number=number)
        for at, (turn, _, decision, _, team, _) in enumerate(sitting.game.answers):
            if decision is Decision.TEAM and turn in range(20, 36, 2) and len(team) in (3, 4):
                sitting.stand_at(at)
                game = sitting.asked
                is_busy = game.public.open_offers and game.public.agency.size <= 10
                if is_busy and count(game, Settling.JOB, game.scratch.offer, set_of(team)).done:
                    return replace(sitting.game, answers=sitting.game.answers[:at]), team
    raise LookupError


if __name__ == "__main__":
    game, team = busy_moment()
    with TemporaryDirectory() as folder, patch.object(Coach, "prepare"), sync_playwright() as tool:
        (Path(folder) / "game-001.json").write_bytes(as_bytes(game))
        browser = tool.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 730}, reduced_motion="reduce")
        with senbatsu.play(save=folder, no_browser=True) as server:
            for lang, name in (("en", "table.png"), ("zh", "table.zh.png")):
                page.goto(f"{server.url}?lang={lang}#game-001")
                for place in team:
                    page.locator(f"#person-{place}").dispatch_event("click")
                page.wait_for_selector(".at-hand .done")
                page.screenshot(path=DOCS / name)
