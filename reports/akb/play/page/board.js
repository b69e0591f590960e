// The parts of the table that only show: the track, the calendar, the hands and the decks.

import { cardOf } from "./cards.js";
import { el, icon, say } from "./dom.js";

export function track({ track: { target, levels }, you, rival, opponent }) {
  const at = (influence) => ({ "--at": Math.min(Math.max(influence / target, 0), 1) });
  const pawn = (side, whose, name) =>
    el(`span.pawn.${whose}`, { ...at(side.influence), title: name, "aria-label": `${name} ${side.influence}` }, side.influence);
  const flag = ({ name, at: level }) => el("span.flag", { ...at(level), ".passed": you.influence >= level }, el("span", `${name} ${level}`));
  return el(
    "section.track",
    { "aria-label": say("influence") },
    el("h2", say("influence")),
    el(
      ".rail",
      { ...at(you.influence), "--steps": target <= 200 ? target : 20, ".for-both": rival },
      [...levels, { name: say("target"), at: target }].map(flag),
      rival && pawn(rival, "rival", opponent),
      pawn(you, "you", say("you")),
    ),
  );
}

export function calendar({ calendar: years, turn: now }) {
  const day = ({ turn, date, season, election }) =>
    el(
      `span.day.s${season}`,
      { ".past": turn < now, ".now": turn === now, title: `${turn} · ${date}${election ? ` · ${say("election")}` : ""}` },
      election && icon("star"),
    );
  const year = ({ year, turns }) =>
    el("span.year", { "--turns": turns.length, ".now": turns.some(({ turn }) => turn === now) }, el("span.days", turns.map(day)), el("small", year));
  return el("section.calendar", { "aria-label": say("calendar") }, el("h2", say("calendar")), el(".years", years.map(year)));
}

function run(title, faces, how) {
  return faces.length > 0 && el(".run", { "--cards": faces.length }, el("h2", title), el(".cards", faces.map((face) => cardOf(face, how))));
}

export function hand({ you, event, question }) {
  const cards = question?.decision === "event_order" ? [] : you.hand;
  const runs = [
    run(say("resolving"), event ? [event] : [], { ".resolving": true }),
    run(say("this_turn"), cards.filter(({ held }) => !held)),
    run(say("next_turn"), cards.filter(({ held }) => held)),
  ];
  return runs.some(Boolean) && el("section.hand", { "aria-label": say("events") }, runs);
}

function tally({ vacancies, counters }) {
  return [vacancies > 0 && say("vacancies", { count: vacancies }), ...counters].filter(Boolean).map((text) => el("span.chip", text));
}

export function group(you, draw) {
  const { people, graduates } = you;
  return el(
    "section.group",
    el(".heading", el("h2", say("your_group")), tally(you)),
    el(".cards.people", { "--cards": Math.max(people.length, 3) }, people.length ? people.map(draw) : el("p.quiet", say("nobody_here"))),
    graduates.length > 0 &&
      el("details", { id: "graduates" }, el("summary", say("graduates", { count: graduates.length })), el(".cards.people", { "--cards": graduates.length }, graduates.map((face) => cardOf(face)))),
  );
}

export function rivalSide({ rival, opponent }) {
  const chip = (face) => el("span.chip", { title: face.text ?? say("face_down"), ".hidden": !face.name }, face.name ?? icon("star"));
  return el(
    "section.rival-side",
    el(".heading", el("h2", `[${rival.seat}] ${opponent}`), tally(rival), rival.in_force.map(chip)),
    el(".cards.rows", rival.people.map((face) => cardOf(face))),
    el(".events", rival.hand.map(chip)),
  );
}

export function supply({ you, decks, jobs }) {
  const list = (label, names) => names.length > 0 && el("p", el("b", say(label)), names.join(" · "));
  const deck = ({ name, left, discards, top, bottom }, number) =>
    el(
      ".deck",
      { ".bare": !discards.length },
      el("details", { id: `deck-${number}` }, el("summary", el("b", left), name), list("discards", discards)),
      el(".known", list("on_top", top), list("at_bottom", bottom)),
    );
  const rule = ({ name, text, until }, number) =>
    el("details.rule", { id: `rule-${number}`, title: text }, el("summary", name, until && el("small", say("until", { turn: until }))), el("p", text));
  return el(
    "aside.supply",
    you.single && jobs[0]?.kind !== "single" && cardOf(you.single),
    el(".decks", decks.map(deck)),
    you.in_force.length > 0 && el(".rules", el("h2", say("in_force")), you.in_force.map(rule)),
  );
}
