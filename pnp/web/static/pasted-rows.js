// Rows of a spreadsheet that are pasted into a game. In one box they would run together, so each is offered a card.

import { capitalised, counted } from "./dom.js";
import { filledFields } from "./form.js";
import { dismiss, notify } from "./notices.js";
import { keyOf } from "./rows.js";
import { addCards, selected, setCell, state } from "./store.js";

const NOTICE = "pasted-rows";
const MOST_ROWS = 500;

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

/** Where each cell goes: by a row of headings, or as in the list that made the game, or else as on the page. */
function destinations([first, ...rest]) {
  const boxes = filledFields();
  const labelOf = (column) => boxes.find((box) => box.column === column)?.label ?? capitalised(column === "qty" ? "copies" : column);
  const original = state.game.pasted_order.map(([column, heading]) => ({ column, label: heading || labelOf(column) }));
  const headed = first.map((cell) => [...original, ...boxes].find(({ label }) => label.toLowerCase() === cell.toLowerCase()));
  if (rest.length && headed.every(Boolean)) return [headed, rest];
  return [original.length ? original : boxes, [first, ...rest]];
}

function offer(pasted, pasteAsText) {
  const [fields, rows] = destinations(pasted);
  const width = rows.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const labels = fields.slice(0, width).map(({ label }) => `“${label}”`).join(", ");
  const obstacle =
    rows.length > MOST_ROWS ? `Paste at most ${MOST_ROWS} at a time.`
    : width > fields.length ? `They have ${width} columns, and these cards only ${labels}. Copy just those columns.`
    : "";
  const thenClose = (act) => () => (dismiss(NOTICE), act());
  const cards = () => addCards(rows.map((cells) => Object.fromEntries(fields.slice(0, width).map(({ column }, at) => [column, cells[at] ?? ""]).filter(([, text]) => text))));
  const actions = {
    ...(!obstacle && { [`Add ${counted(rows.length, "card")}`]: thenClose(cards) }),
    ...(pasteAsText && { "Paste into this box": thenClose(pasteAsText) }),
  };
  const first = fields.slice(0, width).map(({ label }, at) => `${label} “${(rows[0][at] ?? "").slice(0, 30)}”`).join(", ");
  // A notice with the same words would keep its old buttons.
  dismiss(NOTICE);
  notify(NOTICE, `You pasted ${counted(rows.length, "row")}. ${obstacle || `Each can be a new card, after the others. The first would have ${first}. If that is wrong, copy their headings too.`}`, { actions });
}
