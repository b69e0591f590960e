// Shows the lobby, or the game that the address names after its #.

import { button, labels } from "./dom.js";
import { showLobby } from "./lobby.js";
import { ask, complain } from "./server.js";
import { Table } from "./table.js";

const app = document.getElementById("app");
const { language, labels: words, bots } = await ask("labels");
Object.assign(labels, words);
document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";

function languageButton() {
  const [other, name] = language === "zh" ? ["en", "English"] : ["zh", "中文"];
  return button("language", name, () => (location.search = `lang=${other}`), { lang: other });
}

let table = null;

async function show() {
  complain(null);
  table?.leave();
  const name = decodeURIComponent(location.hash.slice(1));
  table = name ? new Table(app, name, bots, languageButton) : null;
  try {
    await (table ? table.load() : showLobby(app, bots, languageButton));
  } catch (error) {
    if (table) await showLobby(app, bots, languageButton).catch(complain);
    complain(error);
  }
}

addEventListener("hashchange", show);
addEventListener("keydown", (event) => table?.press(event));
// Another tab may have moved meanwhile.
addEventListener("focus", () => table?.catchUp());
document.getElementById("toast").onclick = () => complain(null);
await show();
