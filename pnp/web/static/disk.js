// Keeping the page and the files in step, without losing an edit made in either.

import { ask, stayWithKit } from "./api.js";
import { offerChoice } from "./conflict.js";
import { byId, faultList, make } from "./dom.js";
import { TabDraft } from "./drafts.js";
import { Edits } from "./edits.js";
import { host } from "./host.js";
import { dismiss, notify } from "./notices.js";
import { keyOf, nameOf } from "./rows.js";
import { gamePath, isUnsaved, on, refresh, rowOf, selected, state, tell } from "./store.js";

const WATCH_MILLISECONDS = 1000;

let lostTouch = false;
// Saving and reading take turns, so that neither acts on what the other has made stale.
let turns = Promise.resolve();
const inTurn = (work) => (turns = turns.then(work).catch(reportError));

export async function open(game) {
  stayWithKit(game.kit);
  const draft = new TabDraft(game.name, game.kit);
  const kept = await draft.claim();
  state.game = game;
  state.edits = kept ? Edits.restored(kept) : new Edits(game);
  if (kept) state.edits.receive(game);
  tell("game");
  on("rows saved", () => keep(draft));
  on("rows saved", () => offerChoice(showEdits));
  refresh(kept && state.edits.past.at(-1)?.at(-1).key);
  if (isUnsaved() && !state.edits.rival) offerToDiscard();
  offerOtherDrafts(draft);
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
  const watch = () => inTurn(lookForChanges).then(() => setTimeout(watch, WATCH_MILLISECONDS));
  watch();
}

/** Gives true if the rows are on disk as they were when it began to save. */
export const save = () => inTurn(write);
export const readAgain = () => inTurn(read);

async function write() {
  dismiss("save");
  for (let tries = 1; ; tries++) {
    if (state.edits.rival) {
      notify("unsettled", "Not saved yet: first choose what to do about the table's changes.", { alert: true });
      return false;
    }
    if (!isUnsaved()) return true;
    const asked = state.edits.toSave();
    const answer = await ask(gamePath("/save"), asked);
    if (answer.ok) return noteSaved(asked.rows, answer);
    // Often it is only another game's rows that have changed.
    if (answer.status === 409 && tries < 3 && (await read())) continue;
    notify("save", ["Not saved. Your edits are still here.", faultList(answer.faults)], { alert: true });
    return false;
  }
}

function noteSaved(sent, answer) {
  if (!state.game.table && host.isKept()) {
    const where = host.isPortable
      ? ", in this browser. Open this file in the same browser to come back to it."
      : `: ${state.game.kit}. Start the editor in the same folder to come back to it.`;
    notify("save", `Saved in a kit of your own${where}`);
  }
  state.game.table = answer.table;
  dismiss("restored");
  state.edits.wasSaved(sent, answer);
  refresh();
  return true;
}

async function lookForChanges() {
  const stamps = await ask(gamePath("/stamps"));
  if (!stamps.ok) {
    lostTouch = true;
    return complain(stamps);
  }
  const { version } = state.edits.rival ?? state.edits;
  if (lostTouch || stamps.version !== version || stamps.looks !== state.game.looks) await read();
}

function complain({ status, faults }) {
  if (status) notify("unreadable", ["The kit's files cannot be read just now.", faultList(faults)], { alert: true, lasting: true });
}

async function read() {
  const game = await ask(gamePath());
  if (lostTouch && game.ok) state.restarts++;
  lostTouch = !game.ok;
  if (!game.ok) return complain(game);
  dismiss("unreadable");
  state.game = game;
  state.edits.receive(game);
  showEdits();
  tell("game");
  return true;
}

/** If the chosen card has gone, the keys that were meant for it must not land in another. */
function showEdits() {
  const chosen = selected();
  refresh();
  offerChoice(showEdits);
  if (!chosen || rowOf(keyOf(chosen)) || !byId("fields").contains(document.activeElement)) return;
  document.activeElement.blur();
  notify("gone", `"${nameOf(chosen)}" is no longer in the table, so another card is shown.`, { alert: true });
}

function keep(draft) {
  if (draft.keep(state.edits)) dismiss("unkept");
  else notify("unkept", "This browser cannot keep your unsaved edits. Save before you leave the page.", { alert: true, lasting: true });
}

function offerToDiscard() {
  const restored = state.rows;
  const discard = () => {
    dismiss("restored");
    state.edits.discard(restored);
    refresh();
  };
  notify("restored", "Your unsaved edits from last time are back.", { actions: { "Discard them": discard } });
}

/** A new tab takes up the newest of them. */
async function offerOtherDrafts(draft) {
  if (!(await draft.leftBehind()).length) return;
  const onclick = () => setTimeout(dismiss, 0, "other drafts");
  const link = make("a", { href: host.address(), target: "_blank", rel: "noopener", onclick }, "Open them in a new tab");
  notify("other drafts", ["A tab that was closed had other unsaved edits to this game. ", link]);
}
