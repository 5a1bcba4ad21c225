// Keeping the page and the files in step, without losing an edit made in either.

import { ask } from "./api.js";
import { faultList } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { combined, sameRows } from "./rows.js";
import { change, gamePath, isUnsaved, on, show, state, tell } from "./store.js";

const WATCH_MILLISECONDS = 1000;

// The table as last read, while it is at odds with unsaved edits.
let rival = null;
let lostTouch = false;
// Saving and reading take turns, so that neither acts on what the other has made stale.
let turns = Promise.resolve();
const inTurn = (work) => (turns = turns.then(work).catch(reportError));

export function open(game) {
  state.game = game;
  adopt(game);
  tell("game");
  const kept = keptDraft();
  show(game.rows);
  if (kept && !sameRows(kept.rows, game.rows)) restore(kept, game);
  on("rows saved", keepDraft);
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
  const watch = () => inTurn(lookForChanges).then(() => setTimeout(watch, WATCH_MILLISECONDS));
  watch();
}

export const save = () => inTurn(write);
export const readAgain = () => inTurn(read);

async function write() {
  dismiss("save");
  if (!isUnsaved() && !rival) return;
  const rows = state.rows;
  const send = () => ask(gamePath("/save"), { rows, version: state.version });
  let answer = await send();
  if (answer.status === 409) {
    await read();
    if (rival) return notify("save", "Not saved yet: first choose what to do about the table's changes.", { alert: true });
    answer = await send();
  }
  if (!answer.ok) return notify("save", ["Not saved. Your edits are still here.", faultList(answer.faults)], { alert: true });
  if (!state.game.table) {
    const { name, kit } = state.game;
    notify("save", `Saved in a kit of your own: ${kit}. To come back to it, run: pnp edit ${name} --kit "${kit}"`);
  }
  state.game.table = answer.table;
  dismiss("restored");
  adopt(answer);
  if (state.rows === rows) show(answer.rows);
}

async function lookForChanges() {
  const stamps = await ask(gamePath("/stamps"));
  if (!stamps.ok) {
    lostTouch = true;
    return stamps.status && complain(stamps);
  }
  if (lostTouch || stamps.version !== (rival ?? state).version || stamps.looks !== state.game.looks) await read();
}

function complain({ faults }) {
  notify("unreadable", ["The kit's files cannot be read just now.", faultList(faults)], { alert: true, lasting: true });
}

async function read() {
  const game = await ask(gamePath());
  lostTouch = !game.ok;
  if (!game.ok) return game.status && complain(game);
  dismiss("unreadable");
  state.game = game;
  if (sameRows(game.rows, state.saved)) adopt(game);
  else if (!isUnsaved() || sameRows(game.rows, state.rows)) {
    // Undoing past this would quietly take back what was written outside.
    Object.assign(state, { past: [], future: [] });
    adopt(game);
    show(game.rows);
  } else offerChoice(game);
  tell("game");
}

function adopt({ rows, version }) {
  Object.assign(state, { saved: rows, version });
  rival = null;
  dismiss("conflict");
  tell("saved");
}

function offerChoice(game) {
  rival = game;
  const settle = (rows) => {
    dismiss("save");
    adopt(rival);
    change(rows);
  };
  const actions = {
    "Combine both": () => settle(combined(state.saved, state.rows, rival.rows)),
    "Drop my edits": () => settle(rival.rows),
  };
  const message = "The table was changed on disk while you had unsaved edits. Nothing has been overwritten.";
  notify("conflict", message, { alert: true, lasting: true, actions });
}

const draftName = () => `draft ${state.game.name} ${state.game.kit}`;

function keptDraft() {
  try {
    return JSON.parse(localStorage.getItem(draftName()));
  } catch {
    return null;
  }
}

function keepDraft() {
  try {
    if (isUnsaved()) localStorage.setItem(draftName(), JSON.stringify({ saved: state.saved, rows: state.rows }));
    else localStorage.removeItem(draftName());
  } catch {
    // Storage may be full or forbidden; the browser still asks before it leaves the page.
  }
}

function restore(kept, game) {
  change(kept.rows);
  if (!sameRows(kept.saved, game.rows)) {
    Object.assign(state, { saved: kept.saved, version: "stale" });
    return offerChoice(game);
  }
  const discard = () => {
    dismiss("restored");
    change(state.saved);
  };
  notify("restored", "Your unsaved edits from last time are back.", { actions: { "Discard them": discard } });
}
