"""The report in a real browser."""

from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.reports.sample import NAME, hostile_page

DESK, LAPTOP, PHONE = 1280, 1000, 360

# For each chart on show: texts that leave it, that lie on one another, or that are too small.
FLAWS = """() => [...document.querySelectorAll("figure svg")].flatMap((svg) => {
  const frame = svg.getBoundingClientRect();
  if (!frame.width) return [];
  const scale = frame.width / svg.viewBox.baseVal.width;
  const texts = [...svg.querySelectorAll("text")].map((text) => ({
    name: `${svg.parentElement.id}: ${text.textContent}`,
    box: text.getBoundingClientRect(),
    size: scale * parseFloat(getComputedStyle(text).fontSize),
  }));
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  return texts.flatMap(({ name, box, size }, place) => [
    ...(size < 9 ? [`small ${name}`] : []),
    ...(shared(box, frame, "left", "right") < box.width - 1 ||
    shared(box, frame, "top", "bottom") < box.height - 1 ? [`clipped ${name}`] : []),
    ...texts.slice(0, place)
      .filter((other) => shared(box, other.box, "left", "right") > 1 &&
        shared(box, other.box, "top", "bottom") > size / 2)
      .map((other) => `${name} lies on ${other.name}`),
  ]);
})"""
BROKEN_WORDS = r"""() => [...document.querySelectorAll("td")].flatMap(({ firstChild: text }) =>
  [...(text?.data ?? "").matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1 ? [word] : [];
  }))"""


@pytest.fixture
def visit(browser, tmp_path):
    """Whatever a test does, the page must log nothing, and ask for nothing but itself."""
    context, trouble, file = browser.new_context(offline=True), [], tmp_path / "report.html"

    def note_request(request):
        if request.url != file.as_uri() and not request.url.startswith(("data:", "blob:")):
            trouble.append(request.url)

    def open_page(lang="en", width=DESK):
        file.write_text(hostile_page(lang), encoding="utf-8")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("request", note_request)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: trouble.append(str(what)))
        page.goto(file.as_uri())
        return page

    yield open_page
    context.close()
    assert trouble == []


def column(table, place):
    return table.locator(f"tbody tr:visible td:nth-child({place + 1})").all_text_contents()


def test_the_table_of_cards_is_sorted_and_filtered(visit):
    table = visit().locator("#every-card")
    names = column(table, 0)

    def changes():
        return [float(cell.split()[0]) for cell in column(table, 2)]

    falling = sorted(changes(), reverse=True)
    assert falling[0] > 0 > falling[-1]
    table.get_by_role("button", name="Card").click()
    assert column(table, 0) != names
    assert sorted(column(table, 0)) == sorted(names)
    for order in (falling, falling[::-1]):
        table.get_by_role("button", name="Win rate").click()
        assert changes() == order

    table.get_by_role("searchbox").fill("<SCRIPT>$x")
    assert column(table, 0) == [NAME]
    assert table.locator("output").text_content() == "1"
    table.get_by_role("searchbox").fill("")
    table.get_by_label("Deck").select_option("jobs")
    assert set(column(table, 6)) == {"jobs"}
    table.get_by_label("Deck").select_option("")
    assert len(column(table, 0)) == len(names)


def test_a_finding_leads_to_its_chart_which_can_be_saved(visit):
    page = visit()
    page.locator("a[href='#why-jobs-fail'], a[href='#jobs-by-year']").first.click()
    figure, saved = page.locator("figure:target"), {}
    for kind in ("PNG", "SVG"):
        with page.expect_download() as download:
            figure.get_by_role("button", name=kind).click()
        assert download.value.suggested_filename == f"jobs-by-year.{kind.lower()}"
        saved[kind] = download.value.path()
    with Image.open(saved["PNG"]) as picture:
        assert picture.width == 2000
        assert picture.convert("RGBA").getpixel((5, 5)) == (255, 255, 255, 255)
        assert picture.convert("L").getextrema()[0] < 80
    words = "".join(ElementTree.parse(saved["SVG"]).getroot().itertext())
    assert NAME in words
    assert "invented stand-in" in words


def test_the_story_unfolds(visit):
    story = visit().locator(".story")
    assert story.locator("details:not([open])").count()
    story.get_by_role("button").click()
    assert not story.locator("details:not([open])").count()


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_chart_can_be_read_at_a_desk_and_on_a_phone(visit, lang):
    for width in (DESK, PHONE):
        page = visit(lang, width)
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page.locator("figure svg:visible").count() == page.locator("figure").count() > 10
        assert page.evaluate(FLAWS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_laptops_window_shows_all_the_contents(visit):
    contents = visit(width=LAPTOP).locator("nav")
    assert contents.evaluate("(nav) => nav.scrollWidth <= nav.clientWidth")


def test_a_phone_breaks_no_word_in_a_table(visit):
    assert visit(width=PHONE).evaluate(BROKEN_WORDS) == []
