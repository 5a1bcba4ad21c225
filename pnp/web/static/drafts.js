// Unsaved edits in the browser's storage. Each tab has its own, and holds a lock on it for as long as it is open.

import { host } from "./host.js";

const LOCK_MILLISECONDS = 1500;

// The first editor kept one draft for all tabs, under this name alone.
const stem = (game, kit) => `draft ${game} ${kit}${host.kitName()}`;
const textOf = (rows) => JSON.stringify(rows, (name, value) => (value === "" ? undefined : value));

function namesOf(game, kit) {
  try {
    return Object.keys(localStorage).filter((name) => name.split("\n")[0] === stem(game, kit));
  } catch {
    return [];
  }
}

/** Whether the unsaved edits of any game hold these words. */
export function isInAnyDraft(words) {
  try {
    const drafts = Object.keys(localStorage).filter((name) => name.startsWith("draft ")).map(read);
    return drafts.some((draft) => draft && JSON.stringify(draft.changes ?? draft.rows).includes(words));
  } catch {
    return false;
  }
}

function read(name) {
  try {
    const draft = JSON.parse(localStorage.getItem(name));
    return Array.isArray(draft.saved) && Array.isArray(draft.changes ?? draft.rows) ? draft : null;
  } catch {
    return null;
  }
}

/** True if the lock is now this tab's. */
function lock(name, options) {
  return new Promise((answer) => {
    const hold = (granted) => {
      answer(Boolean(granted));
      return granted && new Promise(() => {});
    };
    navigator.locks.request(name, options, hold).catch(() => answer(false));
  });
}

export class TabDraft {
  #saved = { rows: null, text: "" };

  constructor(game, kit) {
    Object.assign(this, { game, kit, name: `${stem(game, kit)}\n${crypto.randomUUID()}` });
  }

  /** What this tab kept before a reload, else the newest that a closed tab left, else null. It is this tab's from now on. */
  async claim() {
    const own = this.#remembered();
    // The page that was reloaded may take a moment to let go.
    let found = own && read(own) && (await lock(own, { signal: AbortSignal.timeout(LOCK_MILLISECONDS) })) && own;
    for (const name of await this.leftBehind()) found ||= (await lock(name, { ifAvailable: true })) && name;
    if (found) this.name = found;
    else await lock(this.name, {});
    this.#remembered(this.name);
    return read(this.name);
  }

  /** The names of drafts that no open tab has, the newest first. */
  async leftBehind() {
    // A browser that forbids storage forbids locks too.
    const locks = await navigator.locks.query().catch(() => ({ held: [] }));
    const held = new Set(locks.held.map(({ name }) => name));
    const drafts = namesOf(this.game, this.kit).filter((name) => !held.has(name)).map((name) => [name, read(name)]);
    return drafts.filter(([, draft]) => draft).sort(([, a], [, b]) => (b.time ?? 0) - (a.time ?? 0)).map(([name]) => name);
  }

  /** False if the storage is full or forbidden. */
  keep(edits) {
    try {
      if (!edits.isUnsaved) localStorage.removeItem(this.name);
      else {
        const { saved, changes } = edits.kept();
        if (saved !== this.#saved.rows) this.#saved = { rows: saved, text: textOf(saved) };
        localStorage.setItem(this.name, `{"time":${Date.now()},"changes":${JSON.stringify(changes)},"saved":${this.#saved.text}}`);
      }
      return true;
    } catch {
      return !edits.isUnsaved;
    }
  }

  #remembered(name) {
    try {
      if (name) sessionStorage.setItem(stem(this.game, this.kit), name);
      return sessionStorage.getItem(stem(this.game, this.kit));
    } catch {
      return null;
    }
  }
}
