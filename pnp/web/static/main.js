// Opens the game that the address names, or else the list of games. The list does not wait for the editor's modules.

import { ask } from "./api.js";
import { faultList } from "./dom.js";
import { showHome } from "./home.js";
import { query } from "./host.js";
import { notify } from "./notices.js";

const name = query().get("game");
const [game, editor] = name ? await Promise.all([ask(`games/${encodeURIComponent(name)}`), import("./editor.js")]) : [];
if (game?.ok) editor.showEditor(game);
else {
  if (game) notify("open", [`"${name}" cannot be opened.`, faultList(game.faults)], { alert: true });
  await showHome();
}
