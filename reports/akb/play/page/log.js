// The story of the game, by turn. The server sends only the turns that may have changed.

import { el, say } from "./dom.js";

const line = ([depth, text], isNew) => el("p", { "--depth": depth, ".new": isNew, ".phase": !depth }, text);

export class Log {
  turns = [];
  news = [];
  pages = el(".pages", { tabindex: 0 });
  element = el("aside.log", { "aria-label": say("log") }, el("h2", say("log")), this.pages);

  get lastTurn() {
    return Math.max(this.turns.length - 1, 0);
  }

  update(turns) {
    const [first, old] = [turns[0].turn, this.turns];
    this.turns = [...old.slice(0, first), ...turns];
    this.news = [];
    while (this.pages.children.length > first) this.pages.lastChild.remove();
    for (const stale of this.pages.querySelectorAll(".new")) stale.classList.remove("new");
    for (const { turn, title, lines } of turns) {
      const isNew = (told, number) => (old.length > 0 || turn === this.lastTurn) && old[turn]?.lines[number]?.[1] !== told[1];
      this.news.push(...lines.filter(isNew));
      this.pages.append(el("section", el("h3", title), lines.map((told, number) => line(told, isNew(told, number)))));
    }
  }

  scroll() {
    this.pages.scrollTop = this.pages.scrollHeight;
  }

  // For a narrow screen, where the log is out of sight. It is also what a screen reader reads out.
  latest() {
    const lines = this.news.slice(-40).map((told) => line(told));
    return el("section.latest", { "aria-live": "polite", "aria-label": say("just_now"), hidden: !lines.length }, el("div", lines));
  }
}
