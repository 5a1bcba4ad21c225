// Making a game from a table: its files, what has been chosen for it, and the steps that ask the server.

import { ask, upload } from "./api.js";
import { byId, capitalised, counted, faultList } from "./dom.js";
import { host, placeOf, query } from "./host.js";
import { listLayouts, markLayouts, showSample } from "./import-layouts.js";
import { leaveWelcome } from "./import-notes.js";
import { offer, showNotes, showTable } from "./import-table.js";
import { dismiss, notify } from "./notices.js";
import { recall, remember } from "./remembered.js";

const TABLE = /\.(csv|tsv|txt|md|xls[xm]?|xlt[xm]|ods)$/i;
const GONE = 410;

const layoutOf = query().get("layout-of");
let current = null;
// Counts the changes, so that a late answer is not shown.
let round = 0;
let typing;

export const addressOf = (game) => `/?game=${encodeURIComponent(game)}`;
export const isImporting = () => !byId("import").hidden;

export function startImports() {
  addEventListener("font-added", () => isImporting() && choose());
  byId("import-page").replaceWith(byId("import-page").content);
  byId("import-cancel").addEventListener("click", () => (layoutOf ? host.replace(addressOf(layoutOf)) : host.history.back()));
  addEventListener("popstate", () => {
    showPage(Boolean(host.history.state?.importing && current));
    if (isImporting()) choose();
  });
  byId("import-head").addEventListener("submit", makeGame);
  byId("import-size").addEventListener("change", ({ target }) => choose({ size: target.value }));
  byId("import-title").addEventListener("input", ({ target }) => {
    current.choices.title = target.value;
    clearTimeout(typing);
    typing = setTimeout(choose, 400);
  });
  byId("import-pictures").addEventListener("change", ({ target }) => {
    startImport([...target.files]);
    target.value = "";
  });
}

/** The list is remembered until a game has been made of it. */
export function startFromText(text, choices = { roles: {} }) {
  remember("list", text);
  return startImport([new File([text], "My cards.txt")], { list: text, choices });
}

/** With the game that the address names, or with the list that was on the page before a reload. */
export async function resumeImport() {
  const { list, choices } = host.history.state ?? {};
  if (!layoutOf) return list && startFromText(list, choices);
  const table = await ask(`games/${encodeURIComponent(layoutOf)}/table`);
  if (!table.ok) return notify("import", faultList(table.faults), { alert: true });
  await startImport([new File([table.text], `${layoutOf}.csv`)], { choices: table.choices });
}

/** Pictures alone join the table that is on the page. */
export async function startImport(chosen, start = { choices: { roles: {} } }) {
  if (!chosen.length) return;
  dismiss("import");
  const joins = isImporting() && !chosen.some(({ name }) => TABLE.test(name));
  const kept = joins ? current.files.filter(({ name }) => !chosen.some((file) => file.name === name)) : [];
  const next = { ...(joins ? current : start), files: [...kept, ...chosen] };
  const held = await upload("imports", next.files);
  if (!held.ok) return notify("import", faultList(held.faults), { alert: true });
  current = { ...next, id: held.id };
  await choose({}, !joins);
}

function showPage(importing) {
  byId("import").hidden = !importing;
  byId("home").hidden = importing;
  if (!importing) round += 1;
}

/** The files are sent again if the editor has been restarted. */
async function step(name, more = {}) {
  const { id, files, choices } = current;
  const send = () => ask(`imports/${id}/${name}`, { ...choices, ...more });
  const answer = await send();
  return answer.status === GONE && (await upload("imports", files)).ok ? send() : answer;
}

async function choose(changes = {}, isNew = false) {
  Object.assign(current.choices, changes);
  const mine = ++round;
  byId("import").setAttribute("aria-busy", true);
  const view = await step("table");
  if (mine !== round) return;
  byId("import").removeAttribute("aria-busy");
  if (!view.ok) return notify("import", faultList(view.faults), { alert: true });
  if (isNew) open(view);
  host.history.replaceState({ importing: true, list: current.list, choices: current.choices }, "");
  showTable(view, current.choices, choose);
  showNotes(view, []);
  markLayouts(view, isNew);
  current.summary = view.can_make && `${counted(view.cards, "row")}, as ${capitalised(view.layout)}`;
  showVerdict();
  byId("import-make").setAttribute("aria-disabled", !view.can_make);
  drawSamples(view, mine, Object.keys(changes).join() === "layout");
}

/** `faults` are those that would stop the chosen layout's cards from printing. */
function showVerdict(faults = []) {
  const { summary, choices } = current;
  current.warned = Boolean(summary && faults.length);
  const verdict = current.warned ? `${summary}. It cannot be printed yet: ${faults[0].problem}` : summary;
  byId("import-count").textContent = verdict || "No game can be made yet.";
  byId("import-count").classList.toggle("unprintable", current.warned);
  const [usual, anyway] = choices.replaces ? ["Use this layout", "Use it anyway"] : ["Make the game", "Make the game anyway"];
  byId("import-make").textContent = current.warned ? anyway : usual;
}

function open(view) {
  if (!isImporting() && !host.history.state?.importing && !layoutOf) host.history.pushState({ importing: true }, "");
  showPage(true);
  listLayouts(view.layouts, (layout) => choose({ layout }));
  const sizes = view.sizes.map(([name, sides]) => [name, `${capitalised(name)}, ${sides.map(Math.round).join(" × ")} mm`]);
  offer(byId("import-size"), [["", "The layout's own"], ...sizes], current.choices.size ?? "");
  const title = byId("import-title");
  title.placeholder = view.title;
  title.value = current.choices.title || view.title;
  title.focus();
  title.select();
}

/** One at a time, the chosen layout's first. Choosing a layout changes no other's picture. */
async function drawSamples(view, mine, keepsOthers) {
  if (!keepsOthers) current.drawn = new Set();
  const rank = ({ name }) => (name === view.layout ? 0 : view.fitting.includes(name) ? 1 : 2);
  for (const { name } of view.layouts.toSorted((one, other) => rank(one) - rank(other))) {
    if (name !== view.layout && current.drawn.has(name)) continue;
    const sample = await step("sample", { layout: name });
    if (mine !== round || !sample.status) return;
    current.drawn.add(name);
    showSample(name, sample);
    if (name !== view.layout) continue;
    if (sample.ok) showNotes(view, sample.faults);
    showVerdict(sample.faults);
  }
}

async function makeGame(event) {
  event.preventDefault();
  const button = byId("import-make");
  if (button.disabled) return;
  button.disabled = true;
  clearTimeout(typing);
  round += 1;
  // The button may be pressed before the cards have been drawn.
  if (current.summary && !current.warned) {
    const sample = await step("sample");
    if (sample.ok && sample.faults.length) {
      button.disabled = false;
      await choose();
      return showVerdict(sample.faults);
    }
  }
  const answer = await step("game");
  button.disabled = answer.ok;
  if (!answer.ok) {
    notify("import", [current.choices.replaces ? "The layout was not changed." : "No game was made.", faultList(answer.faults)], { alert: true });
    return choose();
  }
  if (current.list === recall("list")) remember("list", "");
  leaveWelcome(current.choices.replaces ? "Your game has its new layout." : `Your game is now in your kit, in ${placeOf(answer.kit)}.`);
  host.replace(addressOf(answer.game));
}
