// Draws cards from the faces that the server sends. It judges nothing.

import { el, icon, labels, say, signed } from "./dom.js";

const POPULARITY = 5;

// With `onclick` a card is a button. `key` is the digit that presses it, and `badge` its mark.
function card(classes, { onclick, key, badge, chance, id, pressed, ...more }, ...parts) {
  const control = onclick ? { id, onclick, type: "button", "aria-pressed": pressed, "data-key": key } : {};
  return el(
    `${onclick ? "button" : "div"}.card.${classes}`,
    { ...control, ...more },
    parts,
    badge && el("span.badge", badge),
    chance && el("span.chance", chance),
    onclick && key && el("kbd", key),
  );
}

function token(name, label, value) {
  return el(`span.token.${name}`, { title: label, "aria-label": `${label} ${value}`, ".none": !value }, icon(name), value);
}

// `needs` marks the attributes that the job at hand asks for.
function person(face, { needs, star, ...how }) {
  const stat = (value, trait) =>
    el(
      `span.stat.t${trait}`,
      { ".wanted": needs?.[trait], title: labels.traits[trait], "--level": value },
      el("small", [...labels.traits[trait]][0].toUpperCase()),
      el("b", value),
    );
  const states = [
    face.era === "trainee" && el("span.state.plain", say("trainee")),
    face.states?.map((state) => el("span.state.marker", state)),
    face.risk && el("span.state", say("risk", { chance: face.risk })),
  ];
  return card(
    `person.${face.era}.${face.rarity}`,
    { title: `${face.name}\n${say(face.era)} · ${say(face.rarity)}\n${face.skill}`.trim(), ".injured": face.injured, ".away": face.available === false, ...how },
    el("span.name", face.name),
    el("span.stats", face.traits.map(stat)),
    el(
      "span.tokens",
      token("heart", labels.traits[POPULARITY], face.popularity),
      "fatigue" in face && [token("drop", say("fatigue"), face.fatigue), token("case", say("assignments"), face.assignments)],
    ),
    el("span.states", states),
    face.skill && el("span.skill", face.skill),
    star && el("span.spot", { title: say("spotlight") }, icon("star")),
  );
}

function gauge(trait, need, count) {
  const name = el("span.trait", labels.traits[trait]);
  if (!count) return el(`span.need.t${trait}`, name, el("b", need));
  const [sum, bySkills] = [count.sums[trait], count.sums[trait] - count.plain[trait]];
  return el(
    `span.need.counted.t${trait}`,
    { ".met": !count.missed[trait], ".by-looks": !count.missed[trait] && sum < need },
    name,
    el("span.meter", { "--share": Math.min(sum / need, 1) }, bySkills !== 0 && el("small", say("by_skills", { change: signed(bySkills) }))),
    el("span.figures", el("b", sum), ` / ${need}`),
  );
}

// A job or the single. `count` is a team against its needs.
function work(face, { count, ...how }) {
  const needs = face.needs.map((need, trait) => need > 0 && gauge(trait, need, count)).filter(Boolean);
  const heads = count?.team.length;
  const limit = count ? `${heads} / ${face.limit}` : `≤ ${face.limit}`;
  return card(
    `work.${face.kind}`,
    how,
    el(
      "span.banner",
      el("span.name", face.kind === "single" && icon("disc"), face.name),
      el("span.stake.reward", { title: say("reward") }, signed(face.reward)),
      face.kind === "job" && el("span.stake.penalty", { title: say("penalty") }, face.penalty ? signed(-face.penalty) : 0),
    ),
    el("span.needs", needs.length ? needs : el("span.quiet", say("no_needs"))),
    face.text && el("span.skill", { title: face.text }, face.text),
    el(
      "span.terms",
      face.limit && el("span", { title: say("limit"), ".over": heads > face.limit }, icon("head"), limit),
      face.spotlight !== null && el("span", { title: say("spotlight") }, icon("star"), labels.traits[face.spotlight]),
      count && count.wild !== null && el("span.wild", say("wild", count)),
      face.changed && el("span.changed", say("changed")),
    ),
    heads > 0 && el("span.team", { ".done": count.done }, el("b", say(count.done ? "succeeds" : "fails")), count.team.join(" · ")),
  );
}

const KINDS = {
  person,
  job: work,
  single: work,
  event: (face, how) =>
    card("event", { title: face.text, ...how }, el("span.name", face.name), el("span.text", face.text)),
  back: (_, how) => card("back", how, icon("star"), el("span.name", say("face_down"))),
  words: (face, how) => card("words", how, el("span.text", face.text)),
};

export function cardOf(face, how = {}) {
  return KINDS[face.kind](face, how);
}
