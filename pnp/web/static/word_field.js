// One text to edit: its box, its faults, and the choice to make if it was also changed elsewhere.

import { listed, listFaults, make } from "./dom.js";
import { draftOf, drop, keep } from "./word_drafts.js";

const SETS = { full: "the full set", large: "large print", lean: "the lean set" };

let count = 0;

function printedIn(sets) {
  const named = (isIn, type) => listed(Object.keys(SETS).filter((set) => sets.includes(set) === isIn).map((set) => SETS[set]), type);
  const others = named(false, "disjunction");
  return others ? `In ${named(true, "conjunction")}. Not in ${others}.` : "In every set.";
}

/** `field` is as the server lists it. A translation's has `is_left`. `place` is kept with a draft, to find it again. */
export function makeField(field, { place, lang, changed, focused }) {
  const id = `word-${(count += 1)}`;
  const isTranslation = "is_left" in field;
  const attributes = { id, "aria-describedby": `${id}-sets ${id}-faults`, dir: "auto", lang, spellcheck: String(field.kind !== "source") };
  const input = ["line", "colour"].includes(field.kind)
    ? make("input", { ...attributes, type: field.kind === "colour" ? "color" : "text" })
    : make("textarea", { ...attributes, rows: 1 });
  // A paragraph of a booklet is its own label.
  const isPassage = field.where !== undefined && !isTranslation;
  const label = make("label", { for: id, class: (isPassage || field.kind === "source") && "unseen" }, field.label);
  // Tab goes from box to box: a space typed on one of these buttons would press it.
  const same = isTranslation && !field.in_column && make("button", { type: "button", tabindex: -1, title: "It needs no translation", onclick: () => type("same") }, "Same");
  const back = make("button", { type: "button", tabindex: -1, onclick: () => (draftOf(field.key) ? takeSaved() : redo()) });
  const faults = make("ul", { id: `${id}-faults`, class: "faults" });
  const rival = make("div", { class: "callout", role: "alert" });
  const note = field.in_column && make("p", { class: "quiet" }, "The card’s own field has this one: change it there.");
  const sets = make("p", { id: `${id}-sets`, class: "quiet sets" });
  const earlier = make("div", { class: "callout earlier" });
  const element = make("div", { class: `word ${field.kind}${isTranslation ? " translation" : ""}` }, label, make("div", { class: "row" }, input, same, back), note, sets, earlier, rival, faults);
  let undone = null;
  input.readOnly = Boolean(field.in_column);
  input.addEventListener("input", () => type(input.value));
  input.addEventListener("focus", () => focused(self));

  // A translation may come from somewhere other than its row.
  const savedText = () => (field.in_column ? field.printed : field.text || field.printed || "");

  function type(text) {
    const base = draftOf(field.key)?.base ?? field.text;
    if (text === savedText() && base === field.text) drop(field.key);
    else keep({ key: field.key, base, text, where: field.where ?? "", label: field.label, place });
    changed(self);
  }

  function redo() {
    keep(undone);
    input.focus();
    changed(self);
  }

  function takeSaved() {
    undone = draftOf(field.key);
    drop(field.key);
    input.focus();
    changed(self);
  }

  function keepMine() {
    keep({ ...draftOf(field.key), base: field.text });
    input.focus();
    changed(self);
  }

  function offerEarlier(isEmpty) {
    earlier.hidden = !isEmpty || !field.earlier;
    if (earlier.hidden || earlier.shown === JSON.stringify(field.earlier)) return;
    earlier.shown = JSON.stringify(field.earlier);
    const { english, translation } = field.earlier;
    const take = () => {
      type(translation);
      input.focus();
    };
    earlier.replaceChildren(
      make("p", {}, `For “${english}” you had:`),
      make("blockquote", { dir: "auto", lang }, translation),
      make("button", { type: "button", onclick: take }, "Start from that"),
    );
  }

  function show() {
    const draft = draftOf(field.key);
    const text = draft?.text ?? savedText();
    if (input.value !== text) input.value = text;
    element.classList.toggle("edited", Boolean(draft));
    if (draft) undone = null;
    back.hidden = !draft && !undone;
    back.textContent = draft ? "Undo" : "Redo";
    if (same) same.hidden = Boolean(text);
    offerEarlier(!text);
    sets.hidden = !field.sets?.length;
    if (!sets.hidden) sets.textContent = printedIn(field.sets);
    rival.hidden = !self.isAtOdds();
    if (rival.hidden || rival.shown === field.text) return;
    rival.shown = field.text;
    rival.replaceChildren(
      make("p", {}, "This was changed elsewhere while you typed. It now says:"),
      make("blockquote", { dir: "auto" }, savedText() || "(nothing)"),
      make("div", { class: "row" }, make("button", { onclick: keepMine }, "Keep mine"), make("button", { onclick: takeSaved }, "Take that")),
    );
  }

  const self = {
    element,
    input,
    show,
    field: () => field,
    update: (changes) => (field = { ...field, ...changes }),
    isAtOdds: (draft = draftOf(field.key)) => Boolean(draft) && field.text !== draft.base && field.text !== draft.text,
    isLeft: (draft = draftOf(field.key)) => (draft ? !draft.text.trim() : field.is_left),
    showFaults(found) {
      listFaults(faults, found);
      input.setAttribute("aria-invalid", found.some((fault) => !fault.warning));
    },
  };
  show();
  return self;
}
