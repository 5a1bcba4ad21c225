// The panel of words and colours: all that a game prints besides its cards, and its translations.

import { afterPause, ask } from "./api.js";
import { readAgain } from "./disk.js";
import { byId, counted, faultList, make } from "./dom.js";
import { languageName } from "./preview.js";
import { gamePath, on, state, tell } from "./store.js";
import { makeTabs } from "./tabs.js";
import { draftOf, drafts, drop, keep, onOtherTab } from "./word_drafts.js";
import { makeWordList } from "./word_list.js";
import { makeProof } from "./word_proof.js";
import { makeLanguageAdder, makeRulebookAdder, newGamePanel } from "./word_starts.js";

const [LOOK, RULES, BOOKLETS, LANGUAGES] = ["Title and colours", "Rules", "Rulebook", "Languages"];
const TABS = {
  [LOOK]: { of: "settings", hint: "" },
  [RULES]: { of: "rules", hint: "A word in {braces} prints a card’s name or a number. Only the words change: the referee plays as before.", none: "This game has no numbered rules." },
  [BOOKLETS]: { of: "strings", hint: "Keep what is in {braces}. *Stars* make italics, and **two** make bold.", none: "This game has no words besides its cards." },
  [LANGUAGES]: { of: "strings", hint: "Keep what is in {braces} and between :colons:.", none: "Add a language, and every word that the game prints is listed here." },
};
const WHOLE_HINT = "# starts a heading, - an item, and --- a new page. Leave what is in {braces}. A paragraph that you have reworded prints as reworded, unless you change it here.";

const dialog = byId("words");
const tickBox = (words) => make("label", { class: "inline" }, make("input", { type: "checkbox" }), words);
const booklet = make("select", { "aria-label": "Which words" });
const whole = tickBox(" Edit the whole text");
const language = make("select", { "aria-label": "Language to translate into" });
const onlyLeft = tickBox(" Only what is left");
const search = make("input", { type: "search", placeholder: "Find", "aria-label": "Find a text" });
const progress = make("p", { id: "words-left", role: "status" });
const adder = makeLanguageAdder((code) => showPlace({ tab: LANGUAGES, lang: code }));
const rulebookAdder = makeRulebookAdder(() => {
  booklet.replaceChildren(make("option", {}, "Rulebook"));
  whole.firstChild.checked = true;
});
const hint = make("p", { class: "quiet" });
const strays = make("div");
const list = makeWordList({ changed: edited, focused: turnTo });
const proof = makeProof(wanted, placeFaults);
const status = make("div", { id: "words-status", role: "status" });
const saveButton = make("button", { class: "primary", title: "Ctrl+S", onclick: save }, "Save the words");
const controls = make("div", { class: "word-controls" }, make("div", { class: "row" }, booklet, whole, rulebookAdder, language, adder.element), make("div", { class: "row" }, progress, onlyLeft, search), hint);
const main = make("div", { class: "split" }, make("div", { class: "word-side" }, controls, strays, list.element), proof.element, make("footer", {}, status, saveButton));
const tabs = makeTabs("Words and colours", {
  ...Object.fromEntries(Object.keys(TABS).map((name) => [name, { element: main, shown: () => showTab(name) }])),
  "New game": { element: newGamePanel },
});

let tab = LOOK;
let listed = "";
let current = null;
let outcome = [];
// Counts the saves, so that a list which was asked for before one is not shown after it.
let saves = 0;
let saving = false;

const lang = () => (tab === LANGUAGES && language.value) || "en";
const place = () => ({ tab, lang: lang() });
const isHere = (draft) => draft.place?.tab === tab && draft.place.lang === lang();
const isTicked = (label) => label.firstChild.checked;

export function startWords() {
  dialog.querySelector("h2").after(tabs.list);
  dialog.append(main, newGamePanel);
  language.addEventListener("change", () => showTab(tab));
  for (const control of [booklet, whole, onlyLeft, search]) {
    control.addEventListener("input", () => {
      narrow();
      turnTo(null);
    });
  }
  dialog.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    save();
  });
  onOtherTab(() => {
    list.refresh();
    reload();
  });
  on("game rows", reload);
}

export function openWords() {
  dialog.showModal();
  const [unsaved] = drafts();
  showPlace(unsaved?.place ?? { tab, lang: state.view.lang });
}

export const openTranslations = () => {
  dialog.showModal();
  showPlace({ tab: LANGUAGES, lang: state.view.lang });
};

/** From outside the panel, which opens on whatever could not be saved. */
export async function saveWords() {
  if ((await save()) === false && !document.querySelector("dialog[open]")) openWords();
}

function showPlace({ tab: name, lang: code }) {
  listLanguages();
  if (state.game.languages.includes(code) && code !== "en") language.value = code;
  tabs.show(name in TABS ? name : LOOK);
}

function listLanguages() {
  const before = language.value;
  const codes = state.game.languages.filter((code) => code !== "en");
  language.replaceChildren(...codes.map((value) => make("option", { value, selected: value === before }, languageName(value))));
  adder.list();
}

function showTab(name) {
  tab = name;
  if (listed !== JSON.stringify(place())) {
    [listed, current] = ["", null];
    list.show([]);
    strays.replaceChildren();
    narrow();
    hint.textContent = "Gathering the words…";
  }
  reload();
}

function reload() {
  showStatus();
  if (!dialog.open) return;
  listSoon();
  proof.draw();
}

const listSoon = afterPause(0, async () => {
  const [at, before] = [place(), saves];
  const isEmpty = tab === LANGUAGES && !language.value;
  const answer = isEmpty ? { ok: true, fields: [] } : await ask(gamePath("/words"), { rows: state.rows, of: TABS[tab].of, lang: at.lang });
  if (JSON.stringify(at) !== JSON.stringify(place()) || before !== saves) return;
  if (!answer.ok) return hint.replaceChildren(faultList(answer.faults));
  const isNew = !listed;
  listed = JSON.stringify(at);
  list.show(answer.fields, { place: at, lang: at.lang });
  const headings = [...new Set([...answer.fields.filter(({ kind }) => kind === "source"), ...answer.fields].map(({ heading }) => heading))];
  const unsaved = isNew && answer.fields.find(({ key }) => draftOf(key));
  const chosen = unsaved ? unsaved.heading : booklet.value;
  if (unsaved) whole.firstChild.checked = unsaved.kind === "source";
  if (tab === BOOKLETS) booklet.replaceChildren(...headings.map((heading) => make("option", { selected: heading === chosen }, heading)));
  narrow(!isNew);
  showStatus();
  proof.draw();
});

/** Shows the controls and the texts that belong to what is chosen. With `gently`, a text that is in view stays. */
function narrow(gently = false) {
  const boxes = list.boxes();
  const hasSource = boxes.some((box) => box.field().kind === "source" && box.field().heading === booklet.value);
  const isWhole = tab === BOOKLETS && hasSource && isTicked(whole);
  const sought = search.value.trim().toLowerCase();
  booklet.hidden = tab !== BOOKLETS || !boxes.length;
  whole.hidden = booklet.hidden || !hasSource;
  rulebookAdder.hidden = tab !== BOOKLETS || !listed || boxes.some((box) => box.field().template === "rules.md.j2");
  adder.element.hidden = tab !== LANGUAGES;
  language.hidden = tab !== LANGUAGES || !language.value;
  progress.parentElement.hidden = tab !== LANGUAGES || !boxes.length;
  hint.textContent = !boxes.length ? TABS[tab].none : isWhole ? WHOLE_HINT : TABS[tab].hint;
  list.element.classList.toggle("headless", tab === BOOKLETS || tab === RULES);
  list.filter((box) => {
    const { heading, kind, label } = box.field();
    if (tab === BOOKLETS) return heading === booklet.value && (kind === "source") === isWhole;
    if (tab !== LANGUAGES || (gently && !box.element.hidden && box === current)) return true;
    return (!isTicked(onlyLeft) || box.isLeft()) && `${label} ${box.input.value}`.toLowerCase().includes(sought);
  });
}

function wanted() {
  const first = tab === BOOKLETS && list.boxes().find((box) => !box.element.hidden);
  const { kind, label = "", form = "" } = (current ?? first)?.field?.() ?? {};
  const typed = kind === "source" ? lineAtCaret(current?.input) : (current?.input.value ?? "");
  const printed = tab === LOOK ? "" : tab === LANGUAGES && ["", "same"].includes(typed.trim()) ? label : typed;
  return { lang: lang(), form, sample: tab === LOOK, find: label, printed, part: tab === BOOKLETS ? booklet.value : "" };
}

function lineAtCaret(input) {
  if (!input) return "";
  const { value, selectionStart: at } = input;
  return value.slice(value.lastIndexOf("\n", at - 1) + 1).split("\n", 1)[0];
}

function turnTo(box) {
  current = box;
  proof.point();
  proof.draw();
}

function edited(box) {
  outcome = [];
  box.show();
  showStatus();
  turnTo(box);
}

function placeFaults(faults) {
  for (const box of list.boxes()) box.showFaults(faults.filter(({ key }) => key === box.field().key));
  const named = (fault) => ({ ...fault, where: [draftOf(fault.key)?.label.slice(0, 60), fault.where].filter(Boolean).join(", ") });
  return faults.filter(({ key }) => list.boxOf(key)?.element.hidden ?? true).map(named);
}

function showStatus() {
  const unsaved = drafts();
  const boxes = list.boxes();
  const left = boxes.filter((box) => box.isLeft()).length;
  progress.replaceChildren(make("progress", { max: boxes.length, value: boxes.length - left, "aria-hidden": "true" }), left ? `${left} of ${boxes.length} left` : "All translated");
  byId("open-words").classList.toggle("unsaved", unsaved.length > 0);
  byId("open-words").title = unsaved.length ? "Some words are not saved yet" : "";
  tell("words");
  saveButton.setAttribute("aria-disabled", !unsaved.length);
  const tabsOf = [...new Set(unsaved.map(({ place }) => (place?.tab === LANGUAGES ? languageName(place.lang) : place?.tab)))];
  const told = unsaved.length ? `${counted(unsaved.length, "unsaved change")} (${tabsOf.join(", ")}). This browser keeps them until you save.` : "Nothing is unsaved.";
  status.replaceChildren(...(outcome.length ? outcome : [make("span", { class: "quiet" }, told)]));
  if (listed) strays.replaceChildren(...unsaved.filter((draft) => isHere(draft) && !list.boxOf(draft.key)).map(stray));
}

function stray({ key, label, text }) {
  const forget = () => {
    drop(key);
    reload();
  };
  const words = `The game no longer prints “${label.slice(0, 200)}”. You had typed:`;
  return make("div", { class: "callout" }, make("p", {}, words), make("blockquote", { dir: "auto" }, text), make("button", { onclick: forget }, "Drop it"));
}

/** False if any was refused. */
async function save() {
  const edits = drafts();
  if (saving || !edits.length) return;
  saving = true;
  const answer = await ask(gamePath("/words/save"), { edits });
  saving = false;
  saves += 1;
  for (const { key, text } of answer.ok ? edits : []) {
    if (key in answer.texts) list.boxOf(key)?.update({ text: answer.texts[key] });
    if (!answer.saved.includes(key)) continue;
    list.boxOf(key)?.update({ is_left: !text.trim(), printed: "" });
    // Typing may have gone on meanwhile.
    const now = draftOf(key);
    if (now && now.text !== text) keep({ ...now, base: answer.texts[key] });
    else drop(key);
  }
  const waiting = edits.filter(({ key }) => !answer.saved?.includes(key));
  const refusal = `Not saved: ${counted(waiting.length, "change")}. What you typed is still here, with the reason beside it.`;
  outcome = answer.ok ? [waiting.length ? make("b", {}, refusal) : "Saved."] : ["Not saved. What you typed is still here.", faultList(answer.faults)];
  list.refresh();
  if (answer.ok && waiting.length && !isHere(waiting[0])) showPlace(waiting[0].place);
  else if (answer.ok && waiting.length) list.boxOf(waiting[0].key)?.input.focus();
  reload();
  await readAgain();
  return !waiting.length;
}
