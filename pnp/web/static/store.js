// What the page knows, and every way to change the rows. The panes listen for:
// "game" (files were read), "rows", "selection", "view", "saved", "drawn" (pictures or faults came) and
// "words" (those of the panel were typed or saved).

import { Edits } from "./edits.js";
import { byKey, cell, keyOf, sameRow, withKey } from "./rows.js";

const RULE_COLUMNS = ["deck", "kind", "group", "value", "symbols", "effect"];
const NEW_NAME = "New card";
const ONE_UNDO_MILLISECONDS = 1200;

export const state = {
  game: null,
  edits: new Edits({ rows: [], version: "" }),
  rows: [],
  saved: [],
  index: 0,
  view: { sight: "colour", lang: "en" },
  // Each row's latest picture, size, quantity and faults.
  drawn: new WeakMap(),
  // An editor that was started again has forgotten the pictures that it drew.
  restarts: 0,
  // The version of the table that History last put back.
  restored: null,
  // By a copy's key, the row that it was made from.
  originals: new Map(),
};

const events = new EventTarget();
export const on = (names, listener) => names.split(" ").forEach((name) => events.addEventListener(name, () => listener()));
export const tell = (name) => events.dispatchEvent(new Event(name));

export const gamePath = (rest = "") => `games/${encodeURIComponent(state.game.name)}${rest}`;
export const selected = () => state.rows[state.index];
export const rowOf = (key) => state.rows.find((row) => keyOf(row) === key);
export const isUnsaved = () => state.edits.isUnsaved;
export const translationOf = (column, code) => `${column}_${code.replace("-", "_")}`;

let typing = {};

export function select(index) {
  state.index = index;
  typing = {};
  tell("selection");
}

/** Shows what has become of `state.edits`, with that row chosen if it is there; else the same one as before. */
export function refresh(key) {
  const { edits, drawn, rows: before, saved } = state;
  const chosen = keyOf(selected());
  // A row keeps its picture until it is drawn again.
  const olds = byKey(before);
  for (const row of edits.rows) if (!drawn.has(row) && drawn.has(olds.get(keyOf(row)))) drawn.set(row, drawn.get(olds.get(keyOf(row))));
  const places = [key, chosen].map((wanted) => edits.rows.findIndex((row) => keyOf(row) === wanted));
  const index = places.find((at) => at >= 0) ?? Math.max(0, Math.min(state.index, edits.rows.length - 1));
  Object.assign(state, { rows: edits.rows, saved: edits.saved, index });
  if (edits.rows !== before) tell("rows");
  if (keyOf(selected()) !== chosen) tell("selection");
  if (edits.saved !== saved) tell("saved");
}

function change(changes, key) {
  typing = {};
  state.edits.change(changes);
  refresh(key);
}

/** Typing in one cell is one step to undo, unless this is to be a step `alone`. False if the row has gone. */
export function setCell(column, text, { alone = false, index = state.index, key = keyOf(state.rows[index]) } = {}) {
  if (!rowOf(key)) return false;
  const goesOn = !alone && typing.key === key && typing.column === column && Date.now() - typing.at < ONE_UNDO_MILLISECONDS;
  typing = alone || cell(rowOf(key), column) === text ? {} : { key, column, at: Date.now() };
  state.edits.change([{ key, column, text }], { goesOn });
  refresh();
  return true;
}

/** One step to undo. Each is { key, column, text }. */
export const setCells = (cells) => change(cells.map(({ key, column, text }) => ({ key, column, text })));

function insert(row) {
  change([{ key: keyOf(row), row, after: keyOf(selected()) }], keyOf(row));
}

/** It starts with the rule data of the chosen one, so that the referee can use it. In an activity those are answers. */
function newRow(cells) {
  const rules = (state.game.has_layout ? ["deck"] : RULE_COLUMNS).map((column) => [column, cell(selected(), column)]);
  return withKey({ ...Object.fromEntries(rules), qty: "1", ...cells });
}

export const addCard = () => insert(newRow({ name: NEW_NAME }));

/** At the end, as one step to undo. A new card that is still untouched makes way. */
export function addCards(cards) {
  const rows = cards.map(newRow);
  const added = rows.map((row, at) => ({ key: keyOf(row), row, after: keyOf(rows[at - 1] ?? state.rows.at(-1)) }));
  const isUntouched = sameRow(selected(), newRow({ name: NEW_NAME }));
  change([...added, ...(isUntouched ? [{ key: keyOf(selected()) }] : [])], keyOf(rows[0]));
}

/** A copy gets another name, so it takes no translation of the old one. */
export function copyCard() {
  const row = selected();
  const names = state.game.languages.map((code) => translationOf("name", code)).filter((column) => cell(row, column));
  const copy = withKey({ ...row, ...Object.fromEntries(names.map((column) => [column, ""])), id: "", name: `${cell(row, "name")} copy`.trim() });
  state.originals.set(keyOf(copy), row);
  insert(copy);
}

export const canRemove = () => state.rows.length > 1;

export function removeCard() {
  if (canRemove()) change([{ key: keyOf(selected()) }]);
}

function step(key) {
  typing = {};
  refresh(key);
}

export const undo = () => step(state.edits.undo());
export const redo = () => step(state.edits.redo());
