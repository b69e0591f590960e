// Before a game: deal a new one, or go on with one that is saved.

import { button, el, icon, redraw, say } from "./dom.js";
import { WAITING, ask, complain, pause } from "./server.js";

export function botMenu(id, bots, chosen, onchange) {
  const options = bots.map(({ name, label }) => el("option", { value: name, selected: name === chosen }, label));
  return el("select", { id, onchange }, options);
}

export async function showLobby(app, bots, languageButton) {
  const lobby = await ask("games");
  document.title = "Senbatsu";
  app.className = "lobby";
  redraw(
    app,
    el("header.bar", el("span.brand", icon("star"), "Senbatsu"), el("nav", languageButton())),
    el(
      "main",
      el("h1", say("welcome")),
      el("p.pack", lobby.pack),
      lobby.notice && el("p.notice", lobby.notice),
      lobby.fault && el("p.fault", lobby.fault),
      el(".panels", newGame(lobby, bots), savedGames(lobby)),
    ),
  );
}

function newGame(lobby, bots) {
  const opponent = botMenu("opponent", bots, lobby.opponent ?? "greedy");
  const seat = el("select", { id: "seat" }, [1, 2].map((number) => el("option", { value: number }, say(`seat_${number}`))));
  const mode = (name, heads, checked) =>
    el(
      "label.mode",
      el("input", { type: "radio", name: "mode", id: name, checked }),
      el("span.heads", Array.from({ length: heads }, () => icon("head"))),
      say(name),
    );
  async function deal({ target }) {
    const isDuel = document.getElementById("duel").checked;
    target.disabled = true;
    try {
      const { name } = await ask("games", isDuel ? { opponent: opponent.value, seat: Number(seat.value) } : {});
      location.hash = name;
    } catch (error) {
      complain(error);
      // It tries again with whatever is chosen by then, so the player can take another opponent.
      if (error.status === WAITING) return pause().then(() => target.isConnected && deal({ target }));
    }
    target.disabled = false;
  }
  return el(
    "section.panel.new",
    el("h2", say("new_game")),
    el(".modes", mode("solo", 1, !lobby.opponent), mode("duel", 2, Boolean(lobby.opponent))),
    el(".for-two", el("label", say("opponent"), opponent), el("label", say("your_seat"), seat)),
    button("deal", say("deal"), deal, { ".primary": true }),
  );
}

function savedGames({ games, folder, hash }) {
  const row = ({ name, fault, opponent, ending, pack, ...standing }) =>
    el(
      "li",
      { ".won": ending?.won },
      el(
        "div",
        el("b", name),
        !fault && el("span.quiet", opponent ? say("against", { name: opponent }) : say("solo")),
        !fault && hash && pack !== hash && el("span.chip", say("older_cards")),
        el("p", { ".fault": fault }, fault ?? ending?.text ?? say("standing", standing)),
      ),
      !fault && el("a.button", { href: `#${encodeURIComponent(name)}`, ".primary": !ending }, say(ending ? "look" : "go_on")),
    );
  return el(
    "section.panel.saved",
    el("h2", say("saved_games")),
    games.length ? el("ul", games.map(row)) : el("p.quiet", say("no_games")),
    el("p.quiet.folder", folder),
  );
}
