// The browser's database. Every copy of the file on a disk may share it, and so may any number of tabs.
//
// areas   name -> {name, revision, changed, files: Map(path -> revision)}
// files   [name, path] -> {bytes, mtime}
// notes   key -> anything small
//
// A revision is new with each write. The browser refuses, untouched, a database of a later FORMAT.

const NAME = "pnp-toolkit";
const FORMAT = 1;
const TABLES = ["areas", "files", "notes"];
const MOST_MILLISECONDS_TO_OPEN = 20_000;

let opened = null;

const settled = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function open() {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = () => TABLES.forEach((table) => request.result.createObjectStore(table));
  const late = new Promise((_, reject) => setTimeout(reject, MOST_MILLISECONDS_TO_OPEN, new Error("The store did not open.")));
  const database = await Promise.race([settled(request), late]);
  // Its data is being cleared, or a later version wants it.
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = null;
  };
  return database;
}

/** All of `work` or none of it. It resolves once that is on the disk. */
async function transact(mode, work) {
  let transaction;
  try {
    transaction = (await (opened ??= open())).transaction(TABLES, mode, { durability: "strict" });
  } catch (error) {
    opened = null;
    throw error;
  }
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type)));
  try {
    const result = await work(...TABLES.map((table) => transaction.objectStore(table)));
    if ((await ended) === "complete") return result;
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  }
  throw transaction.error ?? new Error("The store gave up.");
}

/** Null if it is not stored. Unless it is still at revision `seen`, it has the `contents` that `isNew` picks. */
export const readArea = (name, seen, isNew) =>
  transact("readonly", async (areas, files) => {
    const area = await settled(areas.get(name));
    if (!area || area.revision === seen) return area ?? null;
    const paths = [...area.files].filter(([path, revision]) => isNew(path, revision)).map(([path]) => path);
    return { ...area, contents: await Promise.all(paths.map(async (path) => [path, await settled(files.get([name, path]))])) };
  });

/**
 * Each change is {path, from, file}: the revision that was changed, and no file to remove it. Gives the new revision,
 * or null, with nothing written, if the store is not as this tab last saw it.
 */
export const writeArea = (name, wasStored, changes) =>
  transact("readwrite", async (areas, files) => {
    const area = await settled(areas.get(name));
    const revisions = area?.files ?? new Map();
    if (Boolean(area) !== wasStored || changes.some(({ path, from }) => revisions.get(path) !== from)) return null;
    const revision = crypto.randomUUID();
    for (const { path, file } of changes) {
      if (file) {
        files.put(file, [name, path]);
        revisions.set(path, revision);
      } else {
        files.delete([name, path]);
        revisions.delete(path);
      }
    }
    areas.put({ name, revision, changed: Date.now(), files: revisions }, name);
    return revision;
  });

export const listAreas = () => transact("readonly", (areas) => settled(areas.getAll()));

export const deleteArea = (name) =>
  transact("readwrite", (areas, files) => {
    areas.delete(name);
    files.delete(IDBKeyRange.bound([name], [name, []]));
  });

export const readNote = (key) => transact("readonly", (areas, files, notes) => settled(notes.get(key)));
export const writeNote = (key, value) => transact("readwrite", (areas, files, notes) => void notes.put(value, key));
