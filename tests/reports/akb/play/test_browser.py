"""The table in a real browser."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from reports.akb.played.file import read_game
from simulator.akb.state import Decision
from tests.reports.akb.play.client import QUICK_MASTER, RADIO, played_by
from tests.small_packs import STORY
from tests.strategies.akb.entrants import EVERY_QUESTION

LAPTOP, PHONE = {"width": 1366, "height": 680}, {"width": 360, "height": 740}
MARKUP = '<img src=x onerror=alert(1)>{count}"&amp;'
SEED = 1  # in which `random` meets every kind of question in few moves
SHORT = replace(EVERY_QUESTION, rules=EVERY_QUESTION.rules.model_copy(update={"turns": 3}))


@pytest.fixture
def visit(browser):
    """Whatever a test does, the page must raise nothing, and ask nothing of any other server."""
    context, trouble = browser.new_context(reduced_motion="reduce"), []

    def open_page(url, size=LAPTOP):
        page, home = context.new_page(), url.split("?")[0].split("#")[0]
        page.set_viewport_size(size)
        page.on("request", lambda one: one.url.startswith(home) or trouble.append(one.url))
        page.on("console", lambda one: "Failed to load" in one.text or trouble.append(one.text))
        for event in ("pageerror", "dialog"):
            page.on(event, lambda what: trouble.append(str(what)))
        page.goto(url)
        return page

    yield open_page
    context.close()
    assert trouble == []


def moved(page, action):
    revision = int(page.locator("#app[data-revision]").get_attribute("data-revision"))
    action()
    page.wait_for_selector(f'#app[data-revision="{revision + 1}"]:not([aria-busy=true])')


def click(page, selector):
    """Playwright's own click waits for two frames each time."""
    page.locator(selector).dispatch_event("click")


def give(page, answer, press):
    """`press` takes a selector."""
    decision, picks, last = answer.decision, answer.picks, "#confirm:enabled"
    if decision is Decision.EVENT_ORDER:
        cards = [f'[data-pick="{pick}"]' for pick in picks]
    elif decision is Decision.PLACEMENT:
        cards = [f"#job-{picks[0]}", f"#person-{picks[1]}"] if picks else []
    elif decision > Decision.TEAM:
        cards, last = [], f"#option-{picks[0]}"
    else:
        cards = [f"#person-{pick}" for pick in picks]
    for card in cards:
        press(page, card)
    moved(page, lambda: press(page, last))


def by_keyboard(page, selector):
    target = page.locator(selector)
    if key := target.get_attribute("data-key"):
        page.keyboard.press(key)
    elif "confirm" in selector:
        page.keyboard.press("Enter")
    else:
        for _ in range(30):
            if target.evaluate("(card) => card === document.activeElement"):
                return page.keyboard.press("Space")
            page.keyboard.press("ArrowRight")
        pytest.fail(f"The arrow keys do not reach {selector}.")
    return None


def play_through(page, folder, game, press):
    page.locator("#deal").click()
    for answer in game.answers:
        if answer.seat == game.seat:
            give(page, answer, press)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert read_game(folder / "game-001.json").answers == game.answers
    expect(page.locator(".ending")).to_be_visible()
    return {answer.decision for answer in game.answers}


def test_a_whole_solo_game_by_keyboard_leads_to_its_review(serve, visit, folder):
    sitting = played_by("random", SHORT, SEED)
    page = visit(serve(SHORT, seed=SEED, strategy=QUICK_MASTER, players=1).server.url)
    met = play_through(page, folder, sitting.game, by_keyboard)
    assert met == set(Decision) - {Decision.PLACEMENT}
    expect(page.locator(".ending")).to_contain_text(f"influence {sitting.ending.final_influence}.")
    page.locator("#review").click()
    expect(page.locator("#chance-of-winning svg:visible")).to_be_visible(timeout=300_000)


def test_a_whole_game_against_a_bot_by_mouse_on_a_phone_in_chinese(serve, visit, folder):
    pack = replace(SHORT, rules=SHORT.rules.model_copy(update={"turns": 2}))
    page = visit(serve(pack).server.url, PHONE)
    page.locator("#language").click()
    page.get_by_label("与电脑对战").check()
    page.select_option("#opponent", "expert")
    page.select_option("#seat", "2")
    game = played_by("greedy", pack, opponent="expert", seat=1).game
    assert Decision.PLACEMENT in play_through(page, folder, game, click)
    expect(page.locator(".log")).to_contain_text("认领")


def test_a_team_is_counted_as_it_is_chosen_and_a_hint_can_be_taken(serve, visit):
    page = visit(serve(RADIO, strategy=QUICK_MASTER, players=1).server.url)
    page.locator("#deal").click()
    page.get_by_role("button", name="yuki").click()
    expect(page.locator(".at-hand")).to_contain_text("Fails")
    page.get_by_role("button", name="mika").first.click()
    expect(page.locator(".at-hand .figures")).to_have_text(["9 / 8", "7 / 8"])
    expect(page.locator(".at-hand")).to_contain_text("Succeeds")
    page.keyboard.press("Escape")
    expect(page.locator("#confirm")).to_have_text("Send nobody")
    page.keyboard.press("h")
    expect(page.locator(".choice.best")).to_contain_text("%", timeout=300_000)
    page.locator(".choice", has_text="yuki").filter(has_text="mika").click()
    expect(page.locator("#confirm")).to_have_text("Send 2")
    moved(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".pawn.you")).to_have_text("1")


def test_the_page_says_what_it_waits_for_and_another_game_can_begin(serve, visit, endless_training):
    page = visit(serve(RADIO, strategy="master").server.url, PHONE)
    page.locator("#deal").click()
    expect(page.get_by_role("alert")).to_contain_text("learning these cards")
    page.get_by_label("Solo").check()
    page.locator("#hint").click()
    expect(page.locator(".hint")).to_contain_text("25.0%")
    moved(page, lambda: click(page, "#confirm"))


def table_of(page):
    return page.locator(".stage, .group, .log .pages").all_text_contents()


def test_undo_a_reload_and_a_second_tab(serve, visit):
    page = visit(serve(STORY).server.url)
    page.locator("#deal").click()
    moved(page, lambda: page.keyboard.press("b"))
    page.locator("#bot-menu").click()
    page.select_option("#bot", "greedy")
    before = table_of(page)
    moved(page, page.locator("#bot-turn").click)
    after = table_of(page)
    moved(page, page.locator("#undo").click)
    assert table_of(page) == before != after
    page.reload()
    page.wait_for_selector(".stage")
    assert table_of(page) == before

    other = visit(page.url)
    moved(other, lambda: other.keyboard.press("u"))
    click(page, "#undo")
    expect(page.get_by_role("alert")).to_contain_text("another tab")
    assert table_of(page) == table_of(other)
    page.locator("#again").click()
    page.wait_for_url("**#game-002")


def test_a_killed_server_loses_nothing(visit, folder):
    def start():
        command = [sys.executable, "-m", "senbatsu", "play", STORY, "--no-browser", "--json"]
        options = ["--save", folder, "--strategy", QUICK_MASTER, "--players", "1"]
        root = Path(__file__).parents[4]
        return subprocess.Popen([*command, *options], stdout=subprocess.PIPE, cwd=root)

    with start() as server:
        try:
            page = visit(json.loads(server.stdout.readline())["url"])
            page.locator("#deal").click()
            moved(page, lambda: page.keyboard.press("b"))
            before = table_of(page)
        finally:
            server.kill()
    page.keyboard.press("b")
    expect(page.get_by_role("alert")).to_contain_text("Your game is saved")
    with start() as server:
        try:
            page = visit(json.loads(server.stdout.readline())["url"])
            page.get_by_role("link", name="Go on").click()
            page.wait_for_selector(".stage")
            assert table_of(page) == before
            moved(page, lambda: page.keyboard.press("b"))
        finally:
            server.kill()


def test_card_text_stays_text(serve, visit):
    tables = ("members", "trainees", "jobs", "singles", "events")
    named = {
        name: tuple(replace(one, name=MARKUP) for one in getattr(SHORT, name)) for name in tables
    }
    page = visit(serve(replace(SHORT, name=MARKUP, **named), players=2).server.url)
    expect(page.locator(".pack")).to_have_text(MARKUP)
    page.locator("#deal").click()
    for _ in range(6):
        moved(page, lambda: page.keyboard.press("b"))
    expect(page.locator(".group .name").first).to_have_text(MARKUP)
    expect(page.locator(".log")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
