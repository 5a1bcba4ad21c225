// The class's sheet, a row a table, and beside it the timer and the debrief's chart.

import { afterPause, ask } from "../api.js";
import { byId, capitalised, counted, make } from "../dom.js";
import { saveFile } from "../host.js";
import { dismiss, notify } from "../notices.js";
import { chart } from "./chart.js";
import { asked, button, choice, fit, keepingFocus, send, setActions, setScreen, setTitle } from "./page.js";
import { timerFace } from "./timer.js";
import { keepUnsaved, unsaved } from "./unsaved.js";

const UNKNOWN = "-";
const [sheetPane, chartPane] = [make("div", { class: "panel sheet" }), make("div", { class: "panel chart" })];
let sheet;
let edition = 0;
// The boxes that were typed in since they were last sent.
const unsent = new WeakSet();

const act = (fields) => send("/sheet", { file: asked.file, ...fields }, draw);

export async function showSheet() {
  if (!(await act({})).ok) return;
  setTitle(sheet.title, "The class");
  setScreen("class", sheetPane, make("aside", {}, timerFace(make("button", { class: "panel clock", title: "Lesson timer" })), chartPane));
  const debrief = button("Large chart", () => {
    debrief.textContent = byId("screen").classList.toggle("debrief") ? "Back to the sheet" : "Large chart";
    fitAll();
  });
  setActions(debrief, button("Add a table", () => act({ words: ["tables", String(sheet.rows.length + 1)] })), button("Save as CSV", saveCsv), button("Undo", () => act({ undo: true })));
  addEventListener("resize", fitAll);
  addEventListener("beforeunload", saveBeforeLeaving);
  // The sheet is not fitted to a notice, since its boxes would move while they are being filled in.
  new ResizeObserver(fitChart).observe(byId("notices"));
  document.fonts.ready.then(fitAll);
  fitAll();
}

/** What was typed and not yet saved when the page was reloaded or the table was rebuilt. */
function enterUnsaved() {
  for (const cell of sheetPane.querySelectorAll("[data-table]")) {
    const typed = unsaved(cell.dataset.key);
    if (typed === null) continue;
    cell.value = typed;
    for (const type of ["input", "change"]) cell.dispatchEvent(new Event(type));
  }
}

function fitAll() {
  fit(sheetPane, 16, 30);
  fitChart();
}

const fitChart = () => fit(chartPane, 14, byId("screen").classList.contains("debrief") ? 40 : 24);

function draw(answer) {
  const rebuilt = answer.rows.length !== sheet?.rows.length;
  sheet = answer;
  if (rebuilt) keepingFocus(() => sheetPane.replaceChildren(table()));
  for (const cell of sheetPane.querySelectorAll("[data-table]")) {
    // What is being typed, or was refused, stays for the teacher to finish.
    if (!cell.dataset.typed) cell.value = sheet.rows[cell.dataset.table - 1][cell.name] ?? "";
  }
  if (answer.taken_back) notify("undone", `Taken back: ${answer.taken_back}`);
  else dismiss("undone");
  if (answer.doubts.length) notify("doubts", answer.doubts.join(" "), { alert: true });
  else dismiss("doubts");
  if (rebuilt) {
    enterUnsaved();
    fitAll();
  }
  edition++;
  drawChart();
}

/** The reason for a red box stays in view while the teacher types on, or until another red box is chosen. */
function tellOfRefused(refused = sheetPane.querySelector("[aria-invalid=true]:focus") ?? sheetPane.querySelector("[aria-invalid=true]")) {
  if (refused) notify("refused", `Table ${refused.dataset.table}: ${refused.title}`, { alert: true });
}

function table() {
  const heads = sheet.columns.map(({ ask }) => make("th", { scope: "col" }, ask));
  const rows = sheet.rows.map((_, at) =>
    make("tr", {}, make("th", { scope: "row" }, String(at + 1)), ...sheet.columns.map((column) => make("td", { class: column.is_number && "number" }, cell(column, at + 1)))));
  return make("table", {}, make("thead", {}, make("tr", {}, make("th", { scope: "col" }, "Table"), ...heads)), make("tbody", {}, ...rows));
}

function cell({ name, choices, is_number }, table) {
  const attributes = { name, "aria-label": `Table ${table}: ${name}`, "data-table": table, "data-key": `${table} ${name}`, autocomplete: "off" };
  const control = choices
    ? choice([["", ""], ...choices.map(([word, label]) => [word, capitalised(label)])], "", attributes)
    : make("input", { ...attributes, inputmode: is_number && "decimal", maxlength: 60 });
  control.addEventListener("input", () => {
    control.dataset.typed = "yes";
    unsent.add(control);
    keepUnsaved(control.dataset.key, control.value);
  });
  control.addEventListener("change", () => enter(control));
  control.addEventListener("keydown", (event) => {
    const cells = [...sheetPane.querySelectorAll("[data-table]")];
    const step = { Enter: 1, ...(!choices && { ArrowDown: sheet.columns.length, ArrowUp: -sheet.columns.length }) }[event.key];
    if (!step) return;
    // Otherwise the same key would go on to open the next cell's list.
    event.preventDefault();
    control.blur();
    (cells[cells.indexOf(control) + step] ?? control).focus();
  });
  control.addEventListener("focus", () => {
    control.select?.();
    if (control.ariaInvalid === "true") tellOfRefused();
  });
  return control;
}

async function enter(control) {
  const isSaved = await save(control);
  // A true answer may have been refused only for clashing with the one that has now been corrected, and so may both.
  const others = [...control.closest("tr").querySelectorAll("[aria-invalid=true]")].filter((other) => other !== control);
  if (!isSaved && !others.length) return;
  for (const other of others) {
    if (unsent.has(other)) continue;
    if (isSaved) await save(other);
    else if (!unsent.has(control) && (await save(control, other))) break;
  }
  dismiss("refused");
  tellOfRefused(control.ariaInvalid === "true" ? control : undefined);
}

/** Tells whether the answers in these boxes of one row were accepted. If several are refused, each keeps its own reason. */
async function save(...controls) {
  const [{ table }, typed] = [controls[0].dataset, controls.map(({ value }) => value)];
  controls.forEach((control) => unsent.delete(control));
  const answers = controls.flatMap(({ name, value }) => [name, value.trim() || UNKNOWN]);
  const { ok, rows, faults } = await act({ words: ["table", table, ...answers] });
  if (!ok && controls.length > 1) return false;
  controls.forEach((control, at) => {
    control.setAttribute("aria-invalid", !ok);
    control.title = ok ? "" : `Not saved. ${faults[0].problem}`;
    if (!ok || control.value !== typed[at]) return;
    delete control.dataset.typed;
    keepUnsaved(control.dataset.key, null);
    control.value = rows[table - 1][control.name] ?? "";
  });
  return ok;
}

/** A box is saved when it is left, which closing the page does not do. The browser's question gives that time. */
function saveBeforeLeaving(event) {
  const control = document.activeElement;
  if (!unsent.has(control)) return;
  enter(control);
  event.preventDefault();
}

/** The class's own figures come at once; the bots' follow when they have played. */
const drawChart = afterPause(0, async () => {
  const mine = edition;
  const bots = setTimeout(() => showFigures(false, mine), 150);
  await showFigures(true, mine);
  clearTimeout(bots);
});

let shownWithBots = 0;
async function showFigures(bots, mine) {
  const answer = await ask("play/debrief", { file: asked.file, bots });
  if (!answer.ok || (!bots && shownWithBots >= mine)) return;
  if (bots) {
    shownWithBots = mine;
    if (answer.unlikely.length) notify("unlikely", answer.unlikely.join(" "), { alert: true });
    else dismiss("unlikely");
  }
  const filled = sheet.rows.filter((row) => Object.keys(row).length).length;
  chartPane.replaceChildren(...chart(answer, `From ${filled} of ${counted(sheet.rows.length, "table")}`, !bots));
  fitChart();
}

const saveCsv = () => send("/csv", { file: asked.file }, ({ text }) => {
  // The mark at the start tells Excel that the text is in UTF-8.
  saveFile(asked.file.replace(/\.txt$/i, ".csv"), new Blob(["\ufeff", text], { type: "text/csv" }));
});
