// Renaming, removing and restoring games on the home page. `refresh` lists the games again.

import { ask } from "./api.js";
import { askForText } from "./ask-text.js";
import { byId, counted, dateAndTime, faultList, make } from "./dom.js";
import { dismiss, notify } from "./notices.js";

const pathOf = (game) => `games/${encodeURIComponent(game)}`;
const focusGame = (name) => document.querySelector(`#home [data-game="${CSS.escape(name)}"] a`)?.focus();

export function gameActions(game, { own, changed }, refresh) {
  // The second click of a double click would meet the game that has moved into this one's place.
  const once = (action) => (event) => event.detail < 2 && action(game, refresh);
  const button = (label, action) => make("button", { "aria-label": `${label}: ${game.title}`, onclick: once(action) }, label);
  if (own.includes(game.name)) return make("div", { class: "actions" }, button("Rename", rename), button("Remove", remove));
  return changed.includes(game.name) && make("div", { class: "actions" }, button("Remove my changes", remove));
}

export function listRemoved(removed, refresh) {
  const box = byId("removed");
  box.hidden = !removed.length;
  box.querySelector("summary").textContent = `Removed games (${removed.length})`;
  const items = removed.map((entry) => {
    const when = dateAndTime(entry.when);
    const about = make("span", {}, make("b", {}, named(entry)), ` · ${entry.rows ? `${counted(entry.rows, "row")} · ` : ""}${when}`);
    const button = make("button", { "aria-label": `Restore: ${entry.title}`, onclick: () => restore(entry, refresh) }, "Restore");
    return make("li", { class: "row" }, about, button);
  });
  box.querySelector("ul").replaceChildren(...items);
}

const named = ({ title, shipped }) => (shipped ? `Your version of ${title}` : title);

function rename({ name, title }, refresh) {
  askForText({
    title: "Rename",
    label: "Title",
    value: title,
    action: "Rename",
    async use(typed) {
      const answer = await ask(`${pathOf(name)}/rename`, { title: typed });
      if (!answer.ok) return answer.faults;
      refresh().then(() => focusGame(name));
    },
  });
}

let busy = false;

async function change(path, method, refresh) {
  if (busy) return;
  busy = true;
  dismiss("removed");
  const answer = await ask(path, undefined, method);
  if (answer.ok) await refresh();
  else notify("removed", faultList(answer.faults), { alert: true });
  busy = false;
  return answer.ok && answer;
}

async function remove(game, refresh, query = "") {
  const entry = await change(pathOf(game.name) + query, "DELETE", refresh);
  if (!entry) return;
  if (entry.also_changes) {
    const told = `Nothing is removed yet. Your changes to ${game.title}’s words and design would also go from what is based on it: ${entry.also_changes}.`;
    return notify("removed", told, { alert: true, actions: { "Remove them there too": () => remove(game, refresh, "?anyway") } });
  }
  notify("removed", `${named(entry)} is removed. It is kept under “Removed games”.`, { actions: { Undo: () => restore(entry, refresh) } });
  byId("removed").querySelector("summary").focus();
}

async function restore({ id }, refresh) {
  const answer = await change(`removed/${encodeURIComponent(id)}/restore`, "POST", refresh);
  if (answer?.also_changes) notify("removed", `Your changes are back, also in what is based on that game: ${answer.also_changes}.`);
  if (answer) focusGame(answer.game);
}
