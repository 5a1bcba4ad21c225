// Words that are typed but not saved. Each is kept in the browser under a name of its own as it is typed, so a reload
// finds it, and every tab shows the same one and never writes an older one over it.

import { host } from "./host.js";
import { state } from "./store.js";

// Where the browser will not keep them, they last as long as the page.
const unkept = new Map();

const prefix = () => `words ${JSON.stringify([state.game.kit + host.kitName(), state.game.name])} `;

function names(start) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(start));
  } catch {
    return [];
  }
}

/** `base` is the text that it was typed over. */
export function draftOf(key) {
  try {
    return unkept.get(key) ?? JSON.parse(localStorage.getItem(prefix() + key));
  } catch {
    return null;
  }
}

export function drafts() {
  const kept = names(prefix()).map((name) => name.slice(prefix().length));
  return [...new Set([...kept, ...unkept.keys()])].map(draftOf).filter(Boolean);
}

export function keep(draft) {
  try {
    localStorage.setItem(prefix() + draft.key, JSON.stringify(draft));
    unkept.delete(draft.key);
  } catch {
    unkept.set(draft.key, draft);
  }
}

export function drop(key) {
  unkept.delete(key);
  if (names(prefix() + key).length) localStorage.removeItem(prefix() + key);
}

export const onOtherTab = (listener) => addEventListener("storage", ({ key }) => key?.startsWith(prefix()) && listener());

addEventListener("beforeunload", (event) => unkept.size && event.preventDefault());
