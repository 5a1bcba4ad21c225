// The tables that saves have replaced, and putting one back.

import { ask } from "./api.js";
import { readAgain } from "./disk.js";
import { byId, counted, faultList, make } from "./dom.js";
import { notify } from "./notices.js";
import { gamePath, isUnsaved, state } from "./store.js";

const dialog = byId("earlier");
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export async function openEarlier() {
  byId("earlier-list").replaceChildren(make("li", {}, "Looking…"));
  byId("earlier-unsaved").hidden = !isUnsaved();
  dialog.showModal();
  await list();
}

async function list(from = 0) {
  const { ok, tables, version, more, faults } = await ask(gamePath(`/earlier?from=${from}`));
  const items = ok ? tables.map((table) => entry(table, version)) : [make("li", {}, faultList(faults))];
  if (more) items.push(make("li", { class: "more" }, make("button", { onclick: (event) => event.detail > 1 || list(more) }, "Show older ones")));
  if (!from) byId("earlier-list").replaceChildren();
  byId("earlier-list").querySelector(".more")?.remove();
  byId("earlier-list").append(...(items.length || from ? items : [make("li", {}, "No kept table has other cards for this game.")]));
}

function entry({ name, replaced, differences, count }, version) {
  const title = replaced ? `Before the save of ${when.format(new Date(replaced))}` : "The cards as they ship";
  const lines = [...differences, ...(count > differences.length ? [`and ${counted(count - differences.length, "other difference")}`] : [])];
  const button = make("button", { "aria-label": `Restore: ${title}`, onclick: (event) => event.detail > 1 || restore(name, version) }, "Restore");
  return make("li", {}, make("div", {}, make("b", {}, title), ...lines.map((line) => make("p", { dir: "auto" }, line))), button);
}

async function restore(name, version) {
  const answer = await ask(gamePath("/restore"), { name, version });
  dialog.close();
  if (!answer.ok) return notify("save", ["Nothing was restored.", faultList(answer.faults)], { alert: true });
  state.restored = answer.version;
  await readAgain();
  const back = state.edits.rival ? "The table that was replaced" : "The earlier cards are back. The table that they replaced";
  notify("save", `${back} is kept under History too.`);
}
