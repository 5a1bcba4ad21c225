// A row is an object of texts, and is never changed in place. Its key says which card it is, whatever its cells hold.

// A symbol is copied with the row, but is no column and is not sent to the server.
const KEY = Symbol("key");
let keysMade = 0;

export const keyOf = (row) => row?.[KEY];
export const withKey = (row, key = ++keysMade) => ({ ...row, [KEY]: key });
export const byKey = (rows) => new Map(rows.map((row) => [keyOf(row), row]));

export const cell = (row, column) => (row && Object.hasOwn(row, column) ? row[column] : "");

const columnsOf = (...rows) => [...new Set(rows.flatMap((row) => Object.keys(row ?? {})))];
export const sameCell = (one, other, column) => cell(one, column).trim() === cell(other, column).trim();
export const changedColumns = (one, other) => (one === other ? [] : columnsOf(one, other).filter((column) => !sameCell(one, other, column)));

export const sameRow = (one, other) => !changedColumns(one, other).length;
/** An id that is not typed comes from the name or the row's place, so it may change by itself. */
export const sameButForId = (one, other) => changedColumns(one, other).every((column) => column === "id");

export const sameRows = (some, others) =>
  some.length === others.length && some.every((row, index) => row === others[index] || sameRow(row, others[index]));

export function nameOf(row) {
  const words = cell(row, "name") || cell(row, "text") || cell(row, "id");
  return words.replace(/\*\*+|(?<![\w ])\*(?! )|(?<= )\*(?! )|(?<! )\*(?!\w)|<\/?(?:[biu]|su[bp])>/g, "").replace(/\\n|<br>/g, " ").trim().slice(0, 80) || "No name";
}
