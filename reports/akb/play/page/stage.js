// The open question, with the answer that the player is putting together.
// Each kind of question gives its cards, its buttons, and what pressing a person does.

import { cardOf } from "./cards.js";
import { button, el, say } from "./dom.js";

const keyOf = (number) => (number < 10 ? String((number + 1) % 10) : undefined);
const toggled = (picks, pick) => (picks.includes(pick) ? picks.filter((other) => other !== pick) : [...picks, pick]);

function ordering(table, { options, now }) {
  const rest = options.map(({ pick }) => pick).filter((pick) => !table.picks.includes(pick));
  const order = [...table.picks, ...rest];
  const draw = (face, number) => {
    const step = order.indexOf(face.pick);
    return cardOf(face, {
      id: `option-${number}`,
      key: keyOf(number),
      "data-pick": face.pick,
      pressed: table.picks.includes(face.pick),
      badge: step < now || !now ? String(step + 1) : say("next_turn"),
      ".held": step >= now,
      onclick: () => table.choose(toggled(table.picks, face.pick)),
    });
  };
  return { help: say("how_to_order", { count: now }), cards: options.map(draw), answer: order, confirm: say("keep_order") };
}

function sending(table, question) {
  const { picks, preview, scene } = table;
  const isSingle = question.decision === "single";
  const [job, ...waiting] = scene.jobs;
  const send = picks.length ? say("send", { count: picks.length }) : say("send_nobody");
  return {
    help: say(isSingle ? "how_to_sing" : "how_to_send"),
    cards: [cardOf(job, { count: preview, ".at-hand": true }), waiting.map((face) => cardOf(face, { ".waits": true }))],
    answer: preview.ready ? picks : null,
    confirm: isSingle ? say("release") : send,
    isPlain: !preview.done,
    person: ({ place }) => ({
      needs: job.needs,
      star: preview.stars.includes(place),
      ".in-team": preview.places.includes(place),
      ...(question.people.includes(place)
        ? {
            pressed: picks.includes(place),
            badge: picks.includes(place) && (isSingle ? String(picks.indexOf(place) + 1) : "✓"),
            onclick: () => table.choose(toggled(picks, place)),
          }
        : { ".away": !preview.places.includes(place) }),
    }),
  };
}

function drafting(table, { openings, rival_passed }) {
  const { scene, preview } = table;
  const open = scene.jobs.filter(({ offer }) => openings[offer].length);
  const usual = open.find(({ claimant, preview }) => claimant && !preview.done) ?? open.find(({ claimant }) => !claimant) ?? open[0];
  const [offer = usual.offer, chosen] = table.picks;
  const draw = (face) =>
    cardOf(face, {
      id: `job-${face.offer}`,
      count: face.offer === offer && chosen !== undefined && preview ? preview : face.preview,
      badge: face.claimant && (face.claimant === "you" ? say("you") : scene.opponent),
      [`.${face.claimant ?? "unclaimed"}`]: true,
      pressed: face.offer === offer,
      onclick: open.includes(face) ? () => table.choose(openings[face.offer].includes(chosen) ? [face.offer, chosen] : [face.offer]) : undefined,
    });
  const isPlaced = chosen !== undefined;
  return {
    help: `${say("how_to_place")} ${rival_passed ? say("rival_passed") : ""}`,
    cards: scene.jobs.map(draw),
    answer: isPlaced ? [offer, chosen] : [],
    confirm: isPlaced ? say("place", { who: scene.you.people[chosen].name }) : say("pass"),
    isPlain: !isPlaced,
    person: ({ place }) => ({
      needs: scene.jobs[offer].needs,
      ...(openings[offer].includes(place)
        ? { pressed: place === chosen, badge: place === chosen && "✓", onclick: () => table.choose(place === chosen ? [offer] : [offer, place]) }
        : { ".away": true }),
    }),
  };
}

function picking(table, { options }) {
  const chanceOf = (pick) => {
    const choice = table.hint?.choices?.find(({ picks }) => picks[0] === pick);
    return choice?.is_masters ? `${say("masters")} ${choice.percent}` : choice?.percent;
  };
  const give = (face) => () => table.answer([face.pick]);
  const draw = (face, number) => cardOf(face, { id: `option-${number}`, key: keyOf(number), chance: chanceOf(face.pick), onclick: give(face) });
  const atHand = table.scene.jobs.filter(({ at_hand }) => at_hand).map((face) => cardOf(face, { ".waits": true }));
  return {
    cards: [atHand, options.map(draw)],
    person: ({ place }) => {
      const face = options.find((option) => option.place === place);
      return face ? { onclick: give(face), key: undefined } : {};
    },
  };
}

const KINDS = { event_order: ordering, team: sending, single: sending, placement: drafting };

// Options show their chances on their own cards too, which is enough where room is short.
export function hintPanel(table, isNarrow) {
  const { waiting, choices } = table.hint;
  const row = ({ picks, text, chance, percent, is_masters, is_yours }, number) =>
    el(
      "button.choice",
      { id: `choice-${number}`, type: "button", "--share": chance, ".best": is_masters, onclick: () => table.take(picks) },
      el("b", percent),
      el("span", text),
      is_masters && el("small", say("masters")),
      is_yours && el("small", say("yours")),
    );
  return el(".hint", waiting ? el("p.quiet", waiting) : [el("h2", say("hint_title")), (!isNarrow || table.whole !== undefined) && choices.map(row)]);
}

// Returns the stage, the whole answer as it stands, and how to draw each of the player's people.
export function stage(table) {
  const { question } = table.scene;
  const { help, cards, answer, confirm, isPlain, person } = (KINDS[question.decision] ?? picking)(table, question);
  const actions = confirm && [
    table.picks.length > 0 && button("clear", say("clear"), () => table.choose([])),
    button("confirm", confirm, () => table.answer(answer), { ".primary": !isPlain, disabled: !answer }),
  ];
  const { source } = question;
  const about = source ? el("p", { title: source.text }, el("b", source.name), source.step || source.text) : help && el("p", help);
  return {
    answer,
    element: el(
      `section.stage.asks-${question.decision}`,
      el(".prompt", el("div", el("h1", question.text), about), actions && el(".actions", actions)),
      el(".cards.offered", cards),
    ),
    drawPerson: (face) => cardOf(face, { id: `person-${face.place}`, key: keyOf(face.place), ...person?.(face) }),
  };
}

export function ending(table) {
  const { won, text } = table.scene.ending;
  const actions = [
    el("a.button.primary", { id: "review", href: table.reviewAddress }, say("review")),
    button("once-more", say("again"), () => table.dealAgain()),
    el("a.button", { href: "#" }, say("new_game")),
  ];
  return {
    element: el("section.stage.ending", { ".won": won }, el("h1", say(won ? "won" : "not_won")), el("p", text), el(".actions", actions)),
    drawPerson: (face) => cardOf(face),
  };
}
