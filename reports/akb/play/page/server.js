// Talks to the server. Its address, with the token, is the page's own.

import { say } from "./dom.js";

export const WAITING = 202; // for master, who is still learning the cards
export const pause = () => new Promise((resume) => setTimeout(resume, 1000));

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export function address(path, query = {}) {
  const lang = new URLSearchParams(location.search).get("lang") ?? "";
  return `${path}?${new URLSearchParams({ ...query, lang })}`;
}

export async function ask(path, body, query) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address(path, query), body && post).catch(() => {
    throw new Refusal(say("offline"), 0);
  });
  if (response.status === WAITING) throw new Refusal((await response.json()).waiting, WAITING);
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type") === "application/json";
  throw new Refusal(isJson ? (await response.json()).error : await response.text(), response.status);
}

export function complain(error) {
  if (error && !(error instanceof Refusal)) throw error;
  const toast = document.getElementById("toast");
  toast.textContent = error?.message ?? "";
  toast.hidden = !error;
  toast.classList.toggle("calm", error?.status === WAITING);
}
