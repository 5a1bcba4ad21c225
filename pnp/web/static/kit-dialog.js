// The dialog that the kit's zips and added fonts share.

import { listFaults, make, showModal } from "./dom.js";

/** Each of `actions` may answer with faults, which keep the dialog open. The last is the main one. */
export function showDialog(title, content, actions, close = "Cancel") {
  const faults = make("ul", { class: "faults", "aria-live": "polite" });
  const button = ([label, act], place, all) => {
    const onclick = async ({ target }) => {
      if (target.ariaDisabled) return;
      target.ariaDisabled = true;
      const refused = await act();
      target.ariaDisabled = null;
      if (refused) listFaults(faults, refused);
      else dialog.close();
    };
    return make("button", { class: place === all.length - 1 && "primary", onclick }, label);
  };
  const buttons = [make("button", { onclick: () => dialog.close() }, close), ...Object.entries(actions).map(button)];
  const parts = [make("h2", {}, title), ...content, faults, make("div", { class: "row" }, ...buttons)];
  const dialog = showModal(title, { class: "kit-dialog" }, ...parts);
  return dialog;
}

/** Gives no files if the user cancels. */
export function chooseFiles(attributes) {
  return new Promise((resolve) => {
    const done = () => {
      resolve([...input.files]);
      input.remove();
    };
    const input = make("input", { type: "file", hidden: true, onchange: done, oncancel: done, ...attributes });
    (document.querySelector("dialog:modal") ?? document.body).append(input);
    input.click();
  });
}
