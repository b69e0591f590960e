// Builds elements. Text only ever becomes a text node, so a card's words are never markup.

export const labels = {};

export function say(name, values = {}) {
  return labels[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

// el("button.card.gold", { onclick, title }, "text", child). Children that are blank are left out.
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith(".")) element.classList.toggle(name.slice(1), Boolean(value));
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  element.append(...rest.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.classList.add("icon", name);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${name}`);
  svg.append(use);
  return svg;
}

export function button(id, text, onclick, more = {}) {
  return el("button.button", { id, type: "button", onclick, ...more }, text);
}

// Redraws an element, and keeps the keyboard's focus and what the reader has unfolded.
export function redraw(element, ...children) {
  const focused = document.activeElement?.id;
  const unfolded = [...element.querySelectorAll("details[id][open]")].map(({ id }) => id);
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
