// One game on the table: what the server last sent, and the player's moves.

import * as board from "./board.js";
import { button, el, icon, redraw, say } from "./dom.js";
import { botMenu } from "./lobby.js";
import { Log } from "./log.js";
import { WAITING, address, ask, complain, pause } from "./server.js";
import { ending, hintPanel, stage } from "./stage.js";

const STALE = 409;
const NARROW = matchMedia("(max-width: 1000px)"); // as in table.css

export class Table {
  picks = []; // the answer so far
  preview = null; // what the server says that it comes to
  hint = null;
  bot = "expert";
  log = new Log();
  bar = el("header.bar");
  felt = el("main.felt");
  across = el(".across");
  advice = el(".advice");

  constructor(app, name, bots, languageButton) {
    Object.assign(this, { app, name, bots, languageButton, path: `games/${encodeURIComponent(name)}` });
  }

  get reviewAddress() {
    return address(`${this.path}/review`);
  }

  async load() {
    const scene = await ask(this.path);
    if (this.hasLeft) return;
    this.app.className = "table";
    this.app.replaceChildren(this.bar, this.felt, el(".side", this.across, this.advice, this.log.element));
    this.show(scene);
  }

  leave() {
    this.hasLeft = true;
  }

  async catchUp() {
    if (!this.scene || this.isBusy) return;
    const scene = await ask(this.path).catch(complain);
    if (scene?.revision > this.scene.revision) this.show(scene);
  }

  show(scene) {
    Object.assign(this, { scene, picks: [], hint: null, preview: scene.question?.preview });
    this.log.update(scene.log);
    document.title = `${scene.date} · ${this.name} · Senbatsu`;
    document.activeElement.blur(); // or Enter would press the last button again
    this.draw();
    this.log.scroll();
    const prompt = this.felt.querySelector(".stage");
    if (prompt.getBoundingClientRect().top < 0) this.felt.querySelector(".latest:not([hidden]), .stage").scrollIntoView();
  }

  draw() {
    const { scene } = this;
    const { element, answer, drawPerson } = scene.ending ? ending(this) : stage(this);
    this.whole = answer;
    this.app.dataset.revision = scene.revision;
    // Beside the table where there is room, so that it does not push the people out of sight.
    const hint = this.hint && hintPanel(this, NARROW.matches);
    if (hint && NARROW.matches) element.append(hint);
    redraw(this.advice, !NARROW.matches && hint);
    redraw(this.bar, this.barParts());
    redraw(this.across, scene.rival && board.rivalSide(scene));
    redraw(
      this.felt,
      el(".progress", board.track(scene), board.calendar(scene)),
      board.hand(scene),
      this.log.latest(),
      element,
      board.supply(scene),
      board.group(scene.you, drawPerson),
      el("footer", el("span", scene.notice), el("span.keys", say("keys"))),
    );
  }

  barParts() {
    const { date, turn, calendar, ending, can_undo, rival, you } = this.scene;
    const last = calendar.at(-1).turns.at(-1).turn;
    const playOn = (stretch) => button(`bot-${stretch}`, say(stretch), () => this.playOn(stretch));
    const bots = el("label", botMenu("bot", this.bots, this.bot, ({ target }) => (this.bot = target.value)));
    return [
      el("a.brand", { href: "#", title: say("games") }, icon("star"), "Senbatsu"),
      el("p.date", el("b", date), el("span", turn ? say("turn_of", { turn, last }) : say("set_up")), rival && el("span", `[${you.seat}] ${say("you")}`)),
      el(
        "nav",
        button("undo", say("undo"), () => this.move("undo"), { disabled: !can_undo }),
        button("hint", say("hint"), () => this.toggleHint(), { disabled: Boolean(ending), "aria-pressed": Boolean(this.hint) }),
        !ending && el("details.menu", { id: "bots" }, el("summary.button", { id: "bot-menu" }, say("bot")), el("div", bots, ["move", "turn", "game"].map(playOn))),
        button("again", say("again"), () => this.dealAgain()),
        el("a.button", { id: "games", href: "#" }, say("games")),
        this.languageButton(),
      ),
    ];
  }

  // Moves

  async move(kind, body = {}) {
    if (this.isBusy) return;
    this.app.ariaBusy = this.isBusy = true;
    try {
      const sent = { revision: this.scene.revision, ...body };
      this.show(await ask(`${this.path}/${kind}`, sent, { since: this.log.lastTurn }));
      complain(null);
    } catch (error) {
      await this.refused(error);
    } finally {
      this.app.ariaBusy = this.isBusy = false;
    }
  }

  async refused(error) {
    if (error.status === STALE) await this.load();
    complain(error);
  }

  answer(picks) {
    return this.move("answer", { picks });
  }

  playOn(stretch) {
    document.getElementById("bots").open = false;
    return this.move("bot", { bot: this.bot, stretch });
  }

  async dealAgain() {
    await ask(`${this.path}/again`, {}).then(({ name }) => (location.hash = name), complain);
  }

  // Putting an answer together

  async choose(picks) {
    if (this.isBusy) return;
    const { scene } = this;
    this.picks = picks;
    this.draw();
    if (scene.question.decision !== "event_order") {
      const preview = await this.consult("preview", picks);
      if (!preview) return;
      this.preview = preview.team && preview;
      this.draw();
    }
    if (this.hint) await this.askForHint();
  }

  take(picks) {
    if (this.whole === undefined) return this.answer(picks);
    document.activeElement.blur(); // so that Enter confirms it
    return this.choose(picks);
  }

  // Gives nothing if the player has gone on meanwhile.
  async consult(kind, sent) {
    const { scene, picks } = this;
    const isCurrent = () => scene === this.scene && picks === this.picks && !this.isBusy && !this.hasLeft;
    try {
      const reply = await ask(`${this.path}/${kind}`, { revision: scene.revision, picks: sent });
      return isCurrent() ? reply : null;
    } catch (error) {
      if (isCurrent() && error.status === WAITING) return { waiting: error.message };
      if (isCurrent()) await this.refused(error);
      return null;
    }
  }

  async toggleHint() {
    this.hint = this.hint ? null : { waiting: "…" };
    this.draw();
    if (this.hint) await this.askForHint();
  }

  async askForHint() {
    const hint = await this.consult("hint", this.picks.length ? this.whole : null);
    if (!hint || !this.hint) return;
    this.hint = hint;
    this.draw();
    this.log.scroll();
    if (hint.waiting) pause().then(() => this.hint === hint && this.askForHint());
  }

  // The keyboard

  press(event) {
    const { key, target } = event;
    if (!this.scene || event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
    const click = (selector) => document.querySelector(selector)?.click();
    const actions = {
      u: () => click("#undo"),
      h: () => click("#hint"),
      b: () => click("#bot-move"),
      escape: () => click("#bots[open] > summary, #clear"),
      arrowleft: () => this.step(-1),
      arrowright: () => this.step(1),
    };
    if (/^\d$/.test(key)) actions[key] = () => click(`[data-key="${key}"]`);
    // Space presses a card, so that Enter can confirm wherever the last click left the focus.
    if (this.whole !== undefined && target.matches("body, .card, #hint")) actions.enter = () => click("#confirm");
    const action = actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }

  step(by) {
    const cards = [...this.felt.querySelectorAll("button.card")];
    const at = cards.indexOf(document.activeElement);
    cards.at(at < 0 ? Math.min(by, 0) : (at + by) % cards.length)?.focus();
  }
}
