// What the page knows, and every way to change the rows. The panes listen for:
// "game" (files were read), "rows", "selection", "view", "saved" and "drawn" (pictures or faults came).

import { cell, sameRows } from "./rows.js";

const RULE_COLUMNS = ["deck", "kind", "group", "value", "symbols", "effect"];
const ONE_UNDO_MILLISECONDS = 1200;

export const state = {
  game: null,
  saved: [],
  version: "",
  rows: [],
  index: 0,
  view: { sight: "colour", lang: "en" },
  past: [],
  future: [],
  // Each row's latest picture, size, quantity and faults.
  drawn: new WeakMap(),
};

const events = new EventTarget();
export const on = (names, listener) => names.split(" ").forEach((name) => events.addEventListener(name, () => listener()));
export const tell = (name) => events.dispatchEvent(new Event(name));

export const gamePath = (rest = "") => `games/${encodeURIComponent(state.game.name)}${rest}`;
export const selected = () => state.rows[state.index];
export const isUnsaved = () => !sameRows(state.rows, state.saved);

export function select(index) {
  state.index = index;
  typing = {};
  tell("selection");
}

/** Other rows, with no step to undo. A row that takes another's place keeps its picture until it is drawn. */
export function show(rows, index = state.index) {
  if (rows.length === state.rows.length) {
    rows.forEach((row, at) => {
      const { drawn } = state;
      if (drawn.has(state.rows[at]) && !drawn.has(row)) drawn.set(row, drawn.get(state.rows[at]));
    });
  }
  state.rows = rows;
  state.index = Math.max(0, Math.min(index, rows.length - 1));
  tell("rows");
}

let typing = {};

export function change(rows, index = state.index, column = null) {
  const goesOn = column && typing.column === column && Date.now() - typing.at < ONE_UNDO_MILLISECONDS;
  if (!goesOn) state.past.push({ rows: state.rows, index: state.index });
  typing = { column, at: Date.now() };
  state.future = [];
  show(rows, index);
}

export function setCell(column, text, { alone = false, index = state.index } = {}) {
  change(state.rows.with(index, { ...state.rows[index], [column]: text }), index, alone ? null : column);
}

function insert(row) {
  const at = Math.min(state.index + 1, state.rows.length);
  change(state.rows.toSpliced(at, 0, row), at);
}

/** A new card starts with the rule data of the chosen one, so that the referee can use it. */
export function addCard() {
  const rules = RULE_COLUMNS.map((column) => [column, cell(selected(), column)]);
  insert({ ...Object.fromEntries(rules), name: "New card", qty: "1" });
}

export function copyCard() {
  const row = selected();
  insert({ ...row, id: "", name: `${cell(row, "name")} copy`.trim() });
}

export const canRemove = () => state.rows.length > 1;

export function removeCard() {
  if (canRemove()) change(state.rows.toSpliced(state.index, 1));
}

function step(from, to) {
  if (!from.length) return;
  to.push({ rows: state.rows, index: state.index });
  const { rows, index } = from.pop();
  typing = {};
  show(rows, index);
}

export const undo = () => step(state.past, state.future);
export const redo = () => step(state.future, state.past);
