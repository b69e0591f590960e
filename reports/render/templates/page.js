"use strict";
// Sorting, filtering and saving. The page can be read without them, so their tools start hidden.

const PNG_WIDTH = 2000;

/** The first number in a cell such as "+2.1 (+1.3 to +2.9)", or NaN. */
function numberIn(text) {
  return parseFloat(text.replaceAll(",", "").replace(/^[<>±]/, ""));
}

function sortBy(header) {
  const isFigure = header.classList.contains("figure");
  const before = header.getAttribute("aria-sort");
  const falls = before ? before === "ascending" : isFigure;
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", falls ? "descending" : "ascending");

  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const body = header.closest("table").tBodies[0];
  const rows = [...body.rows].map((row) => {
    const text = row.cells[header.cellIndex].textContent;
    const number = numberIn(text);
    return { row, text, number, isBlank: isFigure ? Number.isNaN(number) : !text };
  });
  const order = (a, b) => (isFigure ? a.number - b.number || 0 : collator.compare(a.text, b.text));
  rows.sort((a, b) => a.isBlank - b.isBlank || (falls ? order(b, a) : order(a, b)));
  body.append(...rows.map(({ row }) => row));
}

function filter(grid) {
  const plain = (text) => text.normalize("NFKC").toLowerCase();
  const words = plain(grid.querySelector("input").value).split(/\s+/);
  const menus = [...grid.querySelectorAll("select")].filter((menu) => menu.value);
  const rows = [...grid.querySelector("tbody").rows];
  for (const row of rows) {
    const cells = [...row.cells].map((cell) => cell.textContent);
    const text = plain(cells.join(" "));
    const isChosen = menus.every((menu) => cells[menu.dataset.column] === menu.value);
    row.hidden = !(isChosen && words.every((word) => text.includes(word)));
  }
  grid.querySelector("output").value = rows.filter((row) => !row.hidden).length;
}

async function asPng(svg, source) {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(source)}`;
  await image.decode();
  const { width, height } = svg.viewBox.baseVal;
  const canvas = document.createElement("canvas");
  canvas.width = svg.classList.contains("wide") ? PNG_WIDTH : PNG_WIDTH / 2;
  canvas.height = Math.round((canvas.width * height) / width);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** What is saved is the drawing that the reader sees: the wide one, or the narrow. */
async function save(figure, ending) {
  const svg = [...figure.querySelectorAll("svg")].find((each) => each.getClientRects().length);
  const copy = svg.cloneNode(true);
  copy.setAttribute("lang", document.documentElement.lang);
  const source = new XMLSerializer().serializeToString(copy);
  const file =
    ending === "png" ? await asPng(svg, source) : new Blob([source], { type: "image/svg+xml" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${figure.id}.${ending}`;
  link.click();
}

function unfold(story) {
  const episodes = [...story.querySelectorAll("details")];
  const open = episodes.some((episode) => !episode.open);
  for (const episode of episodes) episode.open = open;
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("th button")) sortBy(target.parentElement);
  if (target.matches("[data-save]")) save(target.closest("figure"), target.dataset.save);
  if (target.matches("[data-unfold]")) unfold(target.closest(".story"));
});
document.addEventListener("input", ({ target }) => filter(target.closest(".grid")));
for (const tools of document.querySelectorAll(".tools")) tools.hidden = false;
