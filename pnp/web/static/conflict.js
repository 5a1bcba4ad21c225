// The choice that is offered when the table changes on disk under unsaved edits.

import { capitalised, counted, make } from "./dom.js";
import { host } from "./host.js";
import { isUsuallyMine } from "./merge.js";
import { dismiss, notify } from "./notices.js";
import { cell, changedColumns, keyOf, nameOf } from "./rows.js";
import { state } from "./store.js";

const [ELSEWHERE, THEIRS] = host.isPortable ? ["elsewhere", "Saved: "] : ["on disk", "On disk: "];
const MESSAGE = `The table was changed ${ELSEWHERE} while you had unsaved edits. Nothing has been overwritten.`;
const RESTORED = "The earlier cards are restored, but the page still shows your unsaved edits.";

// By a clash's name: whether mine was chosen, and over which of their rows.
const choices = new Map();
const isMine = (clash) => (choices.has(clash.name) && choices.get(clash.name).their === clash.their ? choices.get(clash.name).mine : isUsuallyMine(clash));

/** `after` is called once the choice is made. */
export function offerChoice(after) {
  const { edits } = state;
  if (!edits.rival) {
    choices.clear();
    dismiss("unsettled");
    return dismiss("conflict");
  }
  const { clashes } = edits;
  const settle = (how) => () => {
    how();
    after();
  };
  const actions = { "Combine both": settle(() => state.edits.combine(isMine)), "Drop my edits": settle(() => state.edits.drop()) };
  const choose = make("b", {}, ` Choose what to keep in ${counted(clashes.length, "place")} that both changed.`);
  const message = edits.rival.version === state.restored ? RESTORED : MESSAGE;
  const content = clashes.length ? [message, choose, make("div", { class: "clashes" }, ...clashes.map(question))] : message;
  notify("conflict", content, { alert: true, lasting: true, actions });
}

const labelOf = (column) => cell(state.game.labels, column) || capitalised(column.replaceAll("_", " "));

function question(clash) {
  const { name, my, their, change } = clash;
  const old = state.edits.saved.find((row) => keyOf(row) === change.key);
  const side = (row) => {
    if (!row) return "the card is removed";
    if (my && their) return cell(row, change.column).trim() || "(empty)";
    const edited = changedColumns(old, row).filter((column) => column !== "id");
    return `the card stays. ${edited.map((column) => `${labelOf(column)}: ${cell(row, column) || "(empty)"}`).join(" · ")}`;
  };
  const answer = (mine, words, row) => {
    const onchange = () => choices.set(name, { mine, their });
    const input = make("input", { type: "radio", name: `clash ${name}`, onchange });
    input.checked = isMine(clash) === mine;
    return make("label", {}, input, make("b", {}, words), make("span", { dir: "auto" }, side(row)));
  };
  const about = my && their ? `${nameOf(my)}, ${labelOf(change.column)}` : nameOf(my ?? their);
  return make("fieldset", {}, make("legend", {}, about), answer(true, "Mine: ", my), answer(false, THEIRS, their));
}
