// The table that is being imported: how it is read, each column's role, and what is in doubt.

import { byId, counted, faultList, make } from "./dom.js";

const AUTOMATIC = ["", "Automatic"];
const FOR_SEVERAL = ["text", "choice", "line", "left-out"];

export function offer(select, choices, value, onchange = null) {
  const offered = JSON.stringify(choices);
  if (select.offered !== offered) select.replaceChildren(...choices.map(([each, label]) => make("option", { value: each }, label)));
  Object.assign(select, { offered, value, onchange: onchange && (() => onchange(select.value)) });
  return select;
}

/** `choose` takes the choices that change. Other rows or cells mean other columns, so the roles start afresh. */
export function showTable(view, choices, choose) {
  const reread = (changes) => choose({ roles: {}, ...changes });
  const rereadAll = (name) => (value) => reread({ header_row: 0, no_header: false, [name]: value });
  const numbers = [...new Set([...view.rows.map(({ number }) => number), view.header_row])].filter(Boolean);
  const controls = {
    sheet: [view.sheets.length > 1, view.sheets.map((name) => [name, name]), view.sheet, rereadAll("sheet")],
    header: [view.may_have_header && numbers.length, [[0, "None"], ...numbers.map((number) => [number, `Row ${number}`])], view.header_row,
      (row) => reread({ header_row: Number(row), no_header: row === "0" })],
    separator: [view.is_text && !choices.replaces, [AUTOMATIC, ...view.separator_labels], choices.separator ?? "", rereadAll("separator")],
    encoding: [view.may_be_miscoded || choices.encoding, [AUTOMATIC, ...view.encoding_labels], choices.encoding ?? "", rereadAll("encoding")],
  };
  for (const [name, [isShown, ...offered]] of Object.entries(controls)) {
    offer(byId(`import-${name}`), ...offered).parentElement.hidden = !isShown;
  }
  byId("import-header").isChosen = Boolean(choices.header_row || choices.no_header);
  byId("import-file").textContent = byId("import-file").title = view.file;
  const grid = byId("import-grid");
  const focused = grid.contains(document.activeElement) && document.activeElement.id;
  grid.replaceChildren(table(view, choices, choose));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function table(view, choices, choose) {
  const width = Math.max(0, ...view.rows.map(({ cells }) => cells.length), ...view.columns.map(({ index }) => index + 1));
  const columns = Array.from({ length: width }, (_, at) => view.columns.find(({ index }) => index === at));
  const heads = columns.map((column) => make("th", { scope: "col" }, ...(column ? roleChoice(column, view, choices, choose) : [])));
  const rows = view.rows.map(({ number, is_card, cells }) => {
    const kind = number === view.header_row ? "header" : !is_card && "passed";
    const shown = columns.map((column, at) => make("td", { class: column?.role === "left-out" && "passed", dir: "auto" }, make("div", {}, cells[at])));
    return make("tr", { class: kind }, make("th", { scope: "row" }, String(number)), ...shown);
  });
  const more = view.more_rows && make("caption", {}, `and ${counted(view.more_rows, "more row")}`);
  return make("table", {}, more, make("thead", {}, make("tr", {}, make("th", {}, "Role"), ...heads)), make("tbody", {}, ...rows));
}

function roleChoice({ key, index, name, role }, view, choices, choose) {
  const roles = choices.inherits_roles ? view.inherited_roles : choices.roles;
  const roleOf = (column) => roles[column.key] ?? column.role;
  const shown = roleOf({ key, role });
  const select = make("select", { id: `import-role-${index}`, "aria-label": `Role of ${name}`, "data-role": shown });
  offer(select, [...(shown ? [] : [AUTOMATIC]), ...view.role_labels], shown, (chosen) => {
    // The column that had this role takes the other's, so two can be swapped in one step.
    const swaps = !FOR_SEVERAL.includes(chosen) || (chosen === "text" && shown === "name");
    const holder = swaps && view.columns.find((column) => column.key !== key && roleOf(column) === chosen);
    choose({ inherits_roles: false, roles: { ...roles, ...(holder && { [holder.key]: shown || "line" }), [key]: chosen } });
  });
  const instead = role !== shown && view.can_make && (new Map(view.role_labels).get(role) ?? "No place");
  return [select, instead && make("small", {}, `In this layout: ${instead}`)];
}

/** `ofSample` are the faults of the cards that have been drawn. */
export function showNotes({ remarks, faults, missing }, ofSample) {
  const said = new Set(faults.map((fault) => JSON.stringify(fault)));
  const all = [...faults, ...ofSample.filter((fault) => !said.has(JSON.stringify(fault)))];
  const notes = byId("import-notes");
  const shown = JSON.stringify([remarks, all, missing]);
  if (notes.shown === shown) return;
  notes.shown = shown;
  const list = faultList(all);
  if (missing.length) list.prepend(missingPictures(missing));
  notes.replaceChildren(list, ...remarks.map((remark) => make("p", {}, remark)));
  for (const note of notes.querySelectorAll("li, p")) linkControls(note);
  for (const note of notes.querySelectorAll("li.warning")) offerToConfirm(note);
}

/** A menu cannot be set to what it already shows, so the toolkit's own choice of headings needs a button. */
function offerToConfirm(note) {
  const menu = byId("import-header");
  if (menu.isChosen || menu.parentElement.hidden || !note.textContent.includes("“Row of headings”")) return;
  note.append(" ", make("button", { onclick: () => menu.onchange() }, "It is right as it is"));
}

function missingPictures(names) {
  const some = `${names.slice(0, 3).join(", ")}${names.length > 3 ? " and more" : ""}`;
  const button = make("button", { onclick: () => byId("import-pictures").click() }, "choose them");
  return make("li", { class: "warning" }, `The table names pictures that did not come with it: ${some}. Drop them here, or `, button, ".");
}

/** The name of a control, in curly quotes, becomes a link to it. */
function linkControls(note) {
  const labels = [...document.querySelectorAll("#import-head label, #import-reading label:not([hidden])")];
  const controls = new Map(labels.map((label) => [`“${label.firstChild.data.trim()}”`, label.control]));
  controls.set("“Layout”", document.querySelector("#import-layouts :checked"));
  for (const text of [...note.childNodes].filter((node) => node instanceof Text)) {
    const parts = text.data.split(/(“[^”]*”)/);
    text.replaceWith(...parts.map((part) => (controls.get(part) ? make("button", { onclick: () => controls.get(part).focus({ focusVisible: true }) }, part) : part)));
  }
}
