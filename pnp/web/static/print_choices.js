// The print panel's form. It asks for each option that the toolkit declares for it.

import { ask } from "./api.js";
import { counted, make } from "./dom.js";
import { languageName } from "./preview.js";
import { boxes, describe, history } from "./print_history.js";
import { fitLostChoice, forgetLostCard, isCardLost, lostChoice } from "./print_lost.js";
import { recall, remember } from "./remembered.js";
import { gamePath, state } from "./store.js";

const OTHER_BASELINES = {
  built: "The last build in the folder “output”",
  shipped: "The game as it ships",
  opened: "The cards when the editor started",
};
const ORDER = ["pupils", "group", "sets", "lean", "large", "notBoth", "ink", "lang", "paper", "backs", "flip"];
const OF_CHANGES = ["changed", "since", "with_pages"];
// A reprint must match its box in the first of these, and starts from the box's choice in the second.
const MATCHED = ["pupils", "group", "ink", "lang", "lean", "large"];
const SUGGESTED = ["paper", "backs", "flip"];
const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

export const form = make("form", { id: "print-form", onsubmit: (event) => event.preventDefault() });
const fields = form.elements;
const sets = make("p", { id: "sets", class: "quiet wide" });
const notBoth = make("p", { class: "quiet wide" }, "A set is either lean or in large print.");
const matched = make("p", { class: "quiet wide" });
const partList = make("div", { class: "ticks" });
const partsTitle = make("summary");
const partsChoice = make("details", { class: "wide" }, partsTitle, partList);
let options = [];
let partsOf = null;
let usualGroup = 0;
let newestBox = 0;
// How the last print that was laid out uses the paper.
let sides = "";
let isSuggested = false;
let gaveWay = null;
// The box that the form is set to match, and what the form said before that.
let following = null;

export function startChoices(declared, changed) {
  options = [...declared, { name: "lang", label: "Language", choices: [], default: "en" }];
  const controls = Object.fromEntries(options.map((option) => [option.name, control(option)]));
  Object.assign(controls, { sets, notBoth });
  controls.since = make("label", { class: "wide" }, "Compared with ", make("select", { name: "since" }));
  const others = Object.keys(controls).filter((name) => ![...ORDER, ...OF_CHANGES].includes(name));
  form.append(...[...ORDER, ...others].map((name) => controls[name]));
  form.append(make("hr"), ...OF_CHANGES.map((name) => controls[name]), matched, partsChoice, lostChoice);
  fields.pupils.placeholder = "One set";
  fields.paper.value = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  usePaperLastChosen();
  form.addEventListener("input", ({ target }) => {
    if (target === fields.paper) remember("paper", target.value);
    const rival = { lean: fields.large, large: fields.lean }[target.name];
    if (rival) giveWay(rival, target.checked);
    if (target === fields.backs) sides = "";
    fitChoices();
    changed();
  });
}

/** A set is lean or large, but not both. The one that gave way comes back when the other is unticked. */
function giveWay(rival, isPushedOut) {
  const comesBack = !isPushedOut && gaveWay === rival;
  gaveWay = isPushedOut && rival.checked ? rival : null;
  rival.checked = comesBack;
}

/** The paper belongs to the printer, so it is the same for every game. */
function usePaperLastChosen() {
  if ([...fields.paper.options].some(({ value }) => value === recall("paper"))) fields.paper.value = recall("paper");
}

function control({ name, label, type, choices, min, max, step, default: usual }) {
  if (type === "checkbox") return make("label", { class: "inline wide" }, make("input", { name, type, checked: usual }), ` ${label}`);
  const offered = choices && (usual ? choices : [["", "As usual"], ...choices]);
  const listed = offered?.map(([value, words]) => make("option", { value, selected: value === usual }, words));
  const input = listed ? make("select", { name }, ...listed) : make("input", { name, type, min, max, step, value: usual || null });
  return make("label", { class: name === "flip" && "wide" }, `${label} `, input);
}

function valueOf(name) {
  const { type, checked, value } = fields[name];
  return type === "checkbox" ? checked : type === "number" ? Number(value) : value;
}

function setValue(name, value) {
  fields[name][fields[name].type === "checkbox" ? "checked" : "value"] = value || "";
}

function setOptions(select, entries) {
  const before = select.value;
  select.replaceChildren(...entries.map(([value, words]) => make("option", { value, selected: value === before }, words)));
}

export function chosen() {
  const parts = partsOf === fields.lean.checked ? [...partList.querySelectorAll(":checked")].map((box) => box.value) : [];
  return { ...Object.fromEntries(options.map(({ name }) => [name, valueOf(name)])), since: fields.since.value, parts };
}

export function tick(name) {
  fields[name].click();
  fields[name].focus();
}

/** On opening: the cards as the page shows them, and the first time, the class, kind of set and paper of the last print. */
export function suggest() {
  const last = history.prints[0];
  if (last && !isSuggested) {
    for (const name of ["pupils", "group", "lean", "large", ...SUGGESTED]) setValue(name, last.how[name]);
    // Backs that came with the kind of set must not be forced on another kind.
    if (last.how.backs === (last.how.lean ? "none" : "duplex")) setValue("backs", "");
    usePaperLastChosen();
  }
  isSuggested = true;
  partsOf = gaveWay = null;
  forgetLostCard();
  if (!following) {
    if (["low", "grey"].includes(state.view.sight)) fields.ink.value = state.view.sight;
    fields.lang.value = state.view.lang;
  }
  fitChoices();
}

export function showSides(laidOut) {
  sides = laidOut;
  fitChoices();
}

/** Makes the form agree with itself, and with what was printed. */
export function fitChoices() {
  const { pupils, group, backs, flip, lean, changed, since, with_pages: withPages } = fields;
  const codes = new Set([...state.game.languages, state.view.lang, ...boxes().map((box) => box.how.lang)]);
  setOptions(fields.lang, [...codes].map((code) => [code, languageName(code)]));
  // The newest box is the likeliest, also when it has just been printed.
  if (!changed.checked || newestBox !== boxes()[0]?.number) since.replaceChildren();
  newestBox = boxes()[0]?.number;
  setOptions(since, [...boxes().map((box) => [String(box.number), describe(box)]), ...history.others.map((name) => [name, OTHER_BASELINES[name]])]);
  follow(changed.checked && boxes().find((box) => String(box.number) === since.value));
  const isBuilt = changed.checked && since.value === "built";
  for (const name of MATCHED) fields[name].disabled = Boolean(following) || isBuilt;
  const size = Number(group.value) || usualGroup || state.game.group;
  const isWholeClass = (number) => number >= Number(pupils.max);
  const setCount = Math.max(1, Math.ceil(pupils.value / size));
  group.placeholder = isWholeClass(usualGroup || state.game.group) ? "All" : usualGroup || state.game.group;
  sets.textContent = isBuilt ? "" : `${counted(setCount, "set")}, for ${isWholeClass(size) ? "the whole class" : `up to ${size} each`}`;
  backs.options[0].textContent = sides && !backs.value ? `Usual: ${sides}` : "As usual";
  flip.closest("label").hidden = backs.value ? !["duplex", "manual"].includes(backs.value) : sides !== "two-sided";
  notBoth.hidden = !gaveWay;
  lostChoice.hidden = changed.checked;
  partsChoice.hidden = isCardLost();
  fitLostChoice(setCount);
  since.closest("label").hidden = withPages.closest("label").hidden = matched.hidden = !changed.checked;
  withPages.checked &&= changed.checked;
  matched.textContent = following || isBuilt ? "For the same sets, ink, language and size as that one." : "Choose the sets, ink, language and size that are in your box.";
  const count = chosen().parts.length;
  partsTitle.textContent = count ? `Only ${counted(count, "part")}` : "Only some parts";
  if (partsOf !== lean.checked) listParts(lean.checked);
}

function follow(box) {
  const names = [...MATCHED, ...SUGGESTED];
  if ((box?.number ?? 0) === (following?.number ?? 0)) return;
  const before = following?.before ?? Object.fromEntries(names.map((name) => [name, valueOf(name)]));
  for (const name of names) setValue(name, (box ? box.how : before)[name]);
  following = box ? { number: box.number, before } : null;
}

async function listParts(lean) {
  partsOf = lean;
  partList.replaceChildren();
  const { parts = [], group = 0 } = await ask(gamePath("/parts"), { lean });
  if (partsOf !== lean) return;
  const box = (value) => make("input", { type: "checkbox", value });
  partList.replaceChildren(...parts.map(({ name, title }) => make("label", { class: "inline" }, box(name), ` ${title}`)));
  usualGroup = group;
  fitChoices();
}
