// Rows of a spreadsheet that are pasted into a game. In one box they would run together, so each is offered a card.

import { capitalised, counted } from "./dom.js";
import { filledFields } from "./form.js";
import { PASTED_ROWS } from "./limits.js";
import { dismiss, notify } from "./notices.js";
import { cell, keyOf } from "./rows.js";
import { addCards, selected, setCell, state } from "./store.js";

const NOTICE = "pasted-rows";
const NO_FIELD = { column: "", label: "" };

export function startPastedRows() {
  addEventListener("paste", (event) => {
    const { target } = event;
    const box = target.matches?.("#fields :is(input, textarea)") ? target : null;
    if (document.querySelector("dialog:modal") || (!box && target.matches?.("input, textarea")) || box?.readOnly) return;
    const text = event.clipboardData.getData("text/plain");
    // Copied files have their names there.
    if ([...event.clipboardData.files].some(({ name }) => text.includes(name))) return;
    const rows = rowsIn(text);
    const hasCells = rows.some((cells) => cells.filter(Boolean).length > 1);
    if (!hasCells && (rows.length < 2 || box?.matches("textarea"))) return;
    event.preventDefault();
    offer(rows, box && intoBox(box, text));
  });
}

/** A spreadsheet puts quotation marks round a cell that has several lines. */
function rowsIn(text) {
  const rows = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g)) {
    const isWrapped = /[\n\t]|""/.test(quoted ?? "");
    rows.at(-1).push((isWrapped ? quoted.replaceAll('""', '"') : (bare ?? `"${quoted}"`)).trim());
    if (end !== "\t") rows.push([]);
  }
  return rows.filter((cells) => cells.some(Boolean));
}

/** What an ordinary paste would have done, even if another card has been chosen since. */
function intoBox({ name, value, selectionStart, selectionEnd, tagName }, text) {
  const key = keyOf(selected());
  const words = text.trim().replace(/\r\n?/g, "\n").replace(tagName === "INPUT" ? /\s*[\t\n]\s*/g : /\t+/g, " ");
  return () => setCell(name, value.slice(0, selectionStart) + words + value.slice(selectionEnd), { key, alone: true });
}

const isSame = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** The columns of the list that made the game, or else the boxes of the page. One with a `group` holds that group's cards. */
function usualFields(boxes) {
  const labelOf = (column) => boxes.find((box) => box.column === column)?.label ?? capitalised(column === "qty" ? "copies" : column);
  const groups = (state.game.labels.name ?? "").split(" / ");
  const isGroup = (group) => state.rows.some((row) => isSame(cell(row, "kind"), group));
  if (groups.length > 1 && groups.every(isGroup)) return groups.map((group) => ({ column: "name", label: group, group }));
  const original = state.game.pasted_order.map(([column, heading]) => ({ column, label: heading || labelOf(column) }));
  return original.length ? original : boxes;
}

/** Where each cell goes, and the rows without any headings. */
function destinations([first, ...rest]) {
  const boxes = filledFields();
  const usual = usualFields(boxes);
  const headed = first.map((text) => [...usual, ...boxes, NO_FIELD].find(({ label }) => isSame(label, text)));
  return rest.length && headed.every(Boolean) ? [headed, rest] : [usual, [first, ...rest]];
}

function cardsOf(cells, fields) {
  const filled = fields.map((field, at) => ({ ...field, text: cells[at] })).filter(({ text }) => text);
  if (fields.some(({ group }) => group)) return filled.map(({ text, group }) => ({ name: text, kind: group }));
  return [Object.fromEntries(filled.map(({ column, text }) => [column, text]))];
}

function offer(pasted, pasteAsText) {
  const [fields, rows] = destinations(pasted);
  const named = fields.filter(({ column }) => column);
  const obstacle =
    rows.length > PASTED_ROWS ? `Paste at most ${PASTED_ROWS} at a time.`
    : rows.some((cells) => cells.some((text, at) => text && !fields[at]?.column))
      ? `These cards have only ${named.map(({ label }) => `“${label}”`).join(", ")}. Copy just those columns, with their headings.`
      : "";
  const cards = obstacle ? [] : rows.flatMap((cells) => cardsOf(cells, fields));
  const thenClose = (act) => () => (dismiss(NOTICE), act());
  const actions = {
    ...(!obstacle && { [`Add ${counted(cards.length, "card")}`]: thenClose(() => addCards(cards)) }),
    ...(pasteAsText && { "Paste into this box": thenClose(pasteAsText) }),
  };
  const first = fields.flatMap(({ label }, at) => (rows[0][at] ? `${label} “${rows[0][at].slice(0, 30)}”` : [])).join(", ");
  const plan = `New cards go after the others. The first row is read as ${first}. If that is wrong, copy the headings too.`;
  // A notice with the same words would keep its old buttons.
  dismiss(NOTICE);
  notify(NOTICE, `You pasted ${counted(rows.length, "row")}. ${obstacle || plan}`, { actions });
}
