// Shows a game, and joins the buttons and keys to what they do.

import { ask } from "./api.js";
import { openBalance } from "./balance.js";
import { open, save as saveCards } from "./disk.js";
import { byId, faultList } from "./dom.js";
import { openEarlier } from "./earlier.js";
import { focusField, startForm } from "./form.js";
import { focusGallery, startGallery } from "./gallery.js";
import { host, placeOf } from "./host.js";
import { welcome } from "./import-notes.js";
import { dismiss, notify } from "./notices.js";
import { startPastedRows } from "./pasted-rows.js";
import { startPreview } from "./preview.js";
import { openPrint, startPrint } from "./print.js";
import { addCard, canRemove, copyCard, gamePath, isUnsaved, on, redo, removeCard, state, tell, undo } from "./store.js";
import { drafts } from "./word_drafts.js";
import { openWords, saveWords, startWords } from "./words.js";

async function save() {
  await saveCards();
  await saveWords();
}

const thenName = (action) => () => {
  byId("search").value = "";
  action();
  focusField("name");
  document.activeElement.select();
};
const BUTTONS = {
  undo,
  redo,
  save,
  add: thenName(addCard),
  copy: thenName(copyCard),
  remove: removeCard,
  "open-earlier": openEarlier,
  "open-print": openPrint,
  "change-layout": changeLayout,
  "open-balance": openBalance,
  "open-words": openWords,
};

// A double click on one of these is meant as one click.
const ONCE = ["add", "copy", "remove"];

async function changeLayout() {
  if (isUnsaved()) return notify("layout", "Save your edits first, so that they go into the new layout.");
  const { ok, faults } = await ask(gamePath("/table"));
  if (ok) host.go(`/?layout-of=${encodeURIComponent(state.game.name)}`);
  else notify("layout", faultList(faults), { alert: true });
}

function press(event) {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && event.target.closest("#form-pane")) return focusGallery();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const history = event.target === byId("search") ? {} : { z: event.shiftKey ? redo : undo, y: redo };
  const action = { s: save, p: openPrint, ...history }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

function showStatus() {
  const { title, table, refereed } = state.game;
  const unsaved = isUnsaved() || drafts().length > 0;
  const status = isUnsaved() ? "Unsaved edits" : unsaved ? "Unsaved words" : table ? `Saved in ${placeOf(table)}` : "The shipped game. Saving makes a copy of your own.";
  if (byId("status").textContent !== status) byId("status").textContent = status;
  if (!isUnsaved()) dismiss("layout");
  byId("status").classList.toggle("unsaved", unsaved);
  byId("title").textContent = title;
  document.title = `${unsaved ? "• " : ""}${title} · Make and print`;
  byId("change-layout").hidden = !state.game.has_layout;
  byId("open-balance").hidden = !refereed;
  // A button that is truly disabled drops the keyboard's focus.
  const possible = { undo: state.edits.past.length, redo: state.edits.future.length, remove: canRemove() };
  for (const [id, can] of Object.entries(possible)) byId(id).setAttribute("aria-disabled", !can);
}

export async function showEditor(game) {
  for (const [id, action] of Object.entries(BUTTONS)) {
    byId(id).addEventListener("click", (event) => (event.detail > 1 && ONCE.includes(id)) || action());
  }
  // The second press would also take the keyboard from the name that is waiting to be typed.
  for (const id of ONCE) byId(id).addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
  for (const button of document.querySelectorAll("dialog .close")) {
    button.addEventListener("click", () => button.closest("dialog").close());
  }
  on("game rows saved words", showStatus);
  startGallery();
  startPreview();
  // Before the form, which would take the picture that Excel copies beside its rows.
  startPastedRows();
  startForm();
  startPrint(game.options);
  startWords();
  byId("brand").textContent = "All games";
  await open(game);
  addEventListener("keydown", press);
  byId("tools").hidden = byId("editor").hidden = false;
  tell("selection");
  welcome();
}
