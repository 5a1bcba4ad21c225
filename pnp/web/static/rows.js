// Comparing and combining lists of rows. A row is an object of texts, and is never changed in place.

export const cell = (row, column) => (row && Object.hasOwn(row, column) ? row[column] : "");

const columnsOf = (...rows) => [...new Set(rows.flatMap(Object.keys))];
const sameCell = (one, other, column) => cell(one, column).trim() === cell(other, column).trim();

export const sameRow = (one, other) => one === other || columnsOf(one, other).every((key) => sameCell(one, other, key));

export const sameRows = (some, others) =>
  some.length === others.length && some.every((row, index) => sameRow(row, others[index]));

export function nameOf(row) {
  const words = cell(row, "name") || cell(row, "text") || cell(row, "id");
  return words.replace(/\*+|<\/?[bi]>/g, "").replace(/\\n|<br>/g, " ").trim().slice(0, 80) || "No name";
}

/** Both sides' changes to `base`. Mine stand where both changed one cell, and an edit outweighs a removal. */
export function combined(base, mine, theirs) {
  const before = new Map(base.map((row) => [row.id, row]));
  const left = new Set(mine);
  const rows = theirs.flatMap((their) => {
    const old = before.get(their.id);
    const my = old && mine.find((row) => row.id === their.id);
    if (!my) return old && sameRow(old, their) ? [] : [their];
    left.delete(my);
    const edited = columnsOf(old, my).filter((column) => !sameCell(old, my, column));
    return [{ ...their, ...Object.fromEntries(edited.map((column) => [column, cell(my, column)])) }];
  });
  return [...rows, ...[...left].filter((row) => !before.has(row.id) || !sameRow(row, before.get(row.id)))];
}
