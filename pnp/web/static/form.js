// The chosen card's cells, each with its faults beside it.

import { byId, capitalised, listFaults, make } from "./dom.js";
import { iconPicker, insertIcon, styleButtons, toggleSymbol } from "./markup.js";
import { pictureTools, startPictures } from "./pictures.js";
import { languageName } from "./preview.js";
import { cell, nameOf } from "./rows.js";
import { on, selected, setCell, state, translationOf } from "./store.js";
import { lackingLanguages, outdatedLanguages, savedTranslation } from "./translations.js";
import { openTranslations } from "./words.js";

const PRINTED = {
  name: { label: "Name", width: "two-thirds", words: true },
  qty: { label: "Copies", width: "third", hint: "1" },
  text: { label: "Text", lines: 3, words: true },
  fact: { label: "Fact", lines: 2, words: true },
  art: { label: "Picture", hint: "None", picture: true },
  back: { label: "Back", lines: 2, words: true },
  back_art: { label: "Picture on the back", hint: "None", picture: true },
};
const RULES = {
  kind: { label: "Kind", width: "half" },
  value: { label: "Value", width: "half" },
  symbols: { label: "Symbols", width: "half" },
  excludes: { label: "Excludes", width: "half" },
  effect: { label: "Effect", width: "half" },
  group: { label: "Group", width: "half" },
  deck: { label: "Deck", width: "half" },
  id: { label: "Id", width: "half", hint: "Made from the name" },
};

let fields = new Map();
let built = "";

export function startForm() {
  on("game view", build);
  on("game rows selection", fill);
  on("drawn", showFaults);
  startPictures();
}

export function focusField(column) {
  (fields.get(column) ?? fields.values().next().value).input.focus();
}

/** The boxes that some card fills in with words, in the order of the page. */
export function filledFields() {
  const isUsed = (column) => !["qty", "deck", "id", "art", "back_art"].includes(column) && state.rows.some((row) => cell(row, column));
  return [...fields.values()].filter(({ original }) => isUsed(original)).map(({ original, label }) => ({ column: original, label }));
}

/** Cards' faults, each placed by its card and the label of its box, since the page shows no table. */
export function byBoxes(faults) {
  return faults.map((fault) => {
    if (fault.index === null || !fault.card) return fault;
    const box = fields.get(fault.column)?.input.labels[0].textContent ?? fault.column;
    return { ...fault, where: [`Card "${fault.card}"`, box].filter(Boolean).join(", ") };
  });
}

function build() {
  const { icons, labels, languages, refereed } = state.game;
  // A column that was emptied or deleted outside may still hold unsaved words.
  const typedIn = new Set(state.edits.rows.flatMap((row) => Object.keys(row).filter((column) => row[column])));
  const columns = [...new Set([...state.game.columns, ...typedIn])];
  const wanted = JSON.stringify([columns, labels, icons.length, state.view.lang]);
  if (wanted === built) return;
  built = wanted;
  const focused = [...fields].find(([, field]) => field.input === document.activeElement)?.[0];
  const { selectionStart, selectionEnd } = document.activeElement;
  fields = new Map();
  const isTranslation = (column) => languages.some((code) => column.endsWith(translationOf("", code)));
  const others = columns.filter((key) => !Object.hasOwn({ ...PRINTED, ...RULES }, key) && !isTranslation(key));
  const known = (table) => Object.entries(table).filter(([column]) => columns.includes(column));
  const plainBoxes = (keys) => keys.map((column) => [column, { label: capitalised(column.replaceAll("_", " ")) }]);
  const isPrinted = (column) => Object.hasOwn(labels, column);
  // The teacher's own printed columns come before the boxes that their list did not have.
  const printed = known(PRINTED);
  const leading = ["name", "qty", ...(typedIn.has("text") ? ["text"] : [])];
  const isLeading = ([column]) => leading.includes(column);
  // In an activity, these hold a card's group or date.
  const isAnswer = ([column]) => state.game.has_layout && ["kind", "value"].includes(column) && typedIn.has(column);
  const sections = [
    ["", [...printed.filter(isLeading), ...known(RULES).filter(isAnswer), ...plainBoxes(others.filter(isPrinted)), ...printed.filter((entry) => !isLeading(entry))]],
    [refereed ? "What the rules read" : "Details", known(RULES).filter((entry) => !isAnswer(entry))],
    ["Other columns", plainBoxes(others.filter((column) => !isPrinted(column)))],
  ];
  const elements = sections.flatMap(([title, entries]) => [
    ...(title && entries.length ? [make("h3", {}, title)] : []),
    ...entries.flatMap(([column, about]) => field(column, { ...about, label: Object.hasOwn(labels, column) ? labels[column] : about.label })),
  ]);
  byId("fields").replaceChildren(...elements, ...([...fields.values()].some(({ input }) => input.readOnly) ? [lockedNote()] : []));
  fill();
  if (!fields.has(focused)) return;
  focusField(focused);
  document.activeElement.setSelectionRange(selectionStart, selectionEnd);
}

function lockedNote() {
  const words = "The grey fields hold the English: choose English under Language to change them. ";
  return make("p", { class: "field quiet" }, words, make("button", { type: "button", onclick: openTranslations }, "Translate their words"));
}

/** In another language a field edits the translation, and shows the English while there is none. */
function field(original, { label, width = "", lines, words, hint, picture }) {
  const { lang } = state.view;
  const translated = lang !== "en" && (words || state.game.columns.includes(translationOf(original, lang)));
  const column = translated ? translationOf(original, lang) : original;
  const isShared = lang !== "en" && !translated;
  // A translation typed here would take the place of the English.
  const isLocked = isShared && !picture && original !== "qty";
  const whose = translated ? ` (${languageName(lang)})` : isLocked ? " (English)" : isShared ? " (all languages)" : "";
  const id = `cell-${fields.size}`;
  const common = { id, name: column, dir: "auto", placeholder: hint, readonly: isLocked, "aria-describedby": `${id}-faults` };
  const spelling = { lang: words && lang, spellcheck: String(Boolean(words)), autocomplete: "off" };
  const input = make(lines ? "textarea" : "input", { ...common, ...spelling, rows: lines });
  input.addEventListener("input", (event) => setCell(column, input.value, { alone: event.detail?.alone }));
  const faults = make("ul", { id: `${id}-faults`, class: "faults", "aria-live": "polite" });
  const head = make("div", { class: "head" }, make("label", { for: id }, label + whose));
  const box = make("div", { class: `field ${width}` }, head, input, faults);
  if (words) head.append(...styleButtons(input, label));
  else if (!["id", "qty"].includes(column)) box.append(suggestions(input, column, picture));
  if (lines || (column === "symbols" && !isLocked && symbolsAreIcons())) {
    const { button, tray } = iconPicker(label, (name) => (lines ? insertIcon : toggleSymbol)(input, name), Boolean(lines));
    head.append(button);
    input.after(tray);
  }
  if (picture) head.append(...pictureTools(column));
  fields.set(column, { input, faults, label, original, translated, multiline: Boolean(lines) });
  // A sentence is hard to read under so narrow a box, so it gets the whole width.
  return width === "third" ? [box, faults] : [box];
}

function symbolsAreIcons() {
  const used = new Set(state.saved.flatMap((row) => cell(row, "symbols").toLowerCase().split(/[\s,;]+/)));
  return state.game.icons.some(([name]) => used.has(name));
}

function suggestions(input, column, picture) {
  const list = make("datalist", { id: `${input.id}-choices` });
  input.setAttribute("list", list.id);
  input.addEventListener("focus", () => {
    const used = [...state.saved, ...state.rows].map((row) => cell(row, column === "excludes" ? "id" : column));
    const choices = [...new Set(picture ? state.game.pictures : used)].filter(Boolean).sort();
    list.replaceChildren(...choices.slice(0, 200).map((value) => make("option", { value })));
  });
  return list;
}

function fill() {
  const row = selected();
  if (!row) return;
  byId("card-name").textContent = nameOf(row);
  for (const [column, { input, original, translated, multiline }] of fields) {
    // A cell may spell a line break either way; a box of several lines shows it, and one of one line cannot.
    const shown = (text) => (multiline ? text.replace(/\\n|\r\n?/g, "\n") : text.replace(/\r?\n/g, "\\n"));
    const saved = (translated && savedTranslation(row, original, state.view.lang)) || "";
    const isCleared = input === document.activeElement && !input.value.trim();
    const text = shown(cell(row, column).trim() || isCleared || !saved ? cell(row, column) : saved);
    const isBeingTyped = input === document.activeElement && shown(input.value).trim() === text.trim();
    if (!isBeingTyped) replaceText(input, text);
    if (translated) input.placeholder = shown(saved || cell(row, original));
  }
  showFaults();
}

/** The caret stays with the words that it was in. */
function replaceText(input, text) {
  const { value, selectionEnd } = input;
  if (value === text) return;
  input.value = text;
  if (input !== document.activeElement) return;
  const caret = text.endsWith(value.slice(selectionEnd)) ? text.length - (value.length - selectionEnd) : selectionEnd;
  input.setSelectionRange(caret, caret);
}

function outdatedWarnings(column) {
  return outdatedLanguages(selected(), column).map((code) => {
    const problem = `The ${languageName(code)} is still that of the earlier English.`;
    return { column, problem, remedy: `Choose ${languageName(code)} under Language to change it.`, warning: true };
  });
}

function lackingWarnings(column) {
  return lackingLanguages(selected(), column).map((code) => {
    const problem = `These words have no ${languageName(code)} yet, so they print in English.`;
    return { column, problem, remedy: "Translate them in “Words and colours”, under “Languages”.", warning: true };
  });
}

function showFaults() {
  const originals = [...fields.values()].map(({ original }) => original);
  const faults = [...(state.drawn.get(selected())?.faults ?? []), ...originals.flatMap(outdatedWarnings), ...originals.flatMap(lackingWarnings)];
  const beside = new Set();
  for (const [column, { input, faults: list, original }] of fields) {
    const own = faults.filter((fault) => [column, original].includes(fault.column));
    own.forEach((fault) => beside.add(fault));
    listFaults(list, own, { placed: false });
    input.setAttribute("aria-invalid", own.some((fault) => !fault.warning));
  }
  listFaults(byId("card-faults"), faults.filter((fault) => !beside.has(fault)));
}
