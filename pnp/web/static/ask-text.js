// A small dialog that asks for one text.

import { listFaults, make, showModal } from "./dom.js";

/** `use` takes the text, and may answer with faults, which keep the dialog open. */
export function askForText({ title, label, value = "", example, lines, action, use, oninput = () => {} }) {
  const input = make(lines ? "textarea" : "input", { rows: lines, placeholder: example, dir: "auto", required: true, autofocus: true, oninput });
  const faults = make("ul", { class: "faults", "aria-live": "polite" });
  const cancel = make("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const buttons = make("div", { class: "row" }, cancel, make("button", { class: "primary" }, action));
  const form = make("form", { onsubmit }, make("h2", {}, title), make("label", {}, label, input), faults, buttons);
  const dialog = showModal(title, { class: "ask-text" }, form);
  input.value = value;
  input.select();

  async function onsubmit(event) {
    event.preventDefault();
    const refused = await use(input.value);
    if (refused) listFaults(faults, refused);
    else dialog.close();
  }
}
