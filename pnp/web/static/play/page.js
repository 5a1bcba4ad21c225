// What every screen shares: the address, the top bar, asking the server, and keys.

import { ask } from "../api.js";
import { byId, faultList, make, showModal } from "../dom.js";
import { host, query } from "../host.js";
import { dismiss, notify } from "../notices.js";

export const asked = Object.fromEntries(query());

export const addressOf = (fields) => `/play?${new URLSearchParams(fields)}`;

/** Back does not return to the form that has just been sent. */
export const goOn = (fields) => host.replace(addressOf(fields));

export const button = (label, onclick, attributes = {}) => make("button", { type: "button", onclick, ...attributes }, label);

export function setTitle(title, what) {
  document.title = what ? `${title}: ${what}` : title;
  const name = asked.game && what ? make("a", { href: addressOf({ game: asked.game }) }, title) : title;
  byId("title").replaceChildren(name, what ? make("span", {}, what) : "");
}

export function setScreen(name, ...children) {
  byId("screen").className = name;
  byId("screen").replaceChildren(...children.filter(Boolean));
}

export const setActions = (...buttons) => byId("actions").replaceChildren(...buttons.filter(Boolean));

let queue = Promise.resolve();
let pending = 0;

/** One request at a time, in the order of the clicks. A refusal is shown, and `then` is called only without one. */
export function send(path, body, then = () => {}) {
  pending++;
  byId("screen").setAttribute("aria-busy", true);
  const sent = queue.then(async () => {
    const answer = await ask(`play${path}`, body);
    if (answer.ok) {
      dismiss("refused");
      await then(answer);
    } else if (answer.status) notify("refused", faultList(answer.faults), { alert: true });
    return answer;
  });
  queue = sent.catch(reportError).then(() => byId("screen").setAttribute("aria-busy", --pending > 0));
  return sent;
}

export const isBusy = () => pending > 0;

/** Shortcuts by the key's name. They leave typing, dialogs and a focused button's own keys alone. */
export function onKeys(keys) {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (altKey || document.querySelector("dialog[open]")) return;
    // A presenter's clicker works wherever the keyboard is.
    if (target.matches("input, select") && !key.startsWith("Page")) return;
    if ([" ", "Enter"].includes(key) && target.matches("button, a, summary, [role=button]")) return;
    const act = keys[(ctrlKey || metaKey ? "Ctrl+" : "") + (key.length === 1 ? key.toLowerCase() : key)];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("Arrow")) act();
  });
}

/** Shows a form over the screen. It stays open if `submit` resolves to a refusal, which it then shows. */
export function openDialog(title, content, label, submit) {
  const faults = make("div", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    const answer = await submit();
    if (answer?.ok !== false) return dialog.close();
    dismiss("refused");
    faults.replaceChildren(faultList(answer.faults));
  };
  const buttons = make("div", { class: "row ends" }, button("Cancel", () => dialog.close()), make("button", { class: "primary" }, label));
  const form = make("form", { onsubmit }, make("h2", {}, title), ...content, faults, buttons);
  const dialog = showModal(title, {}, form);
  form.querySelector("input")?.select();
  return dialog;
}

export const labelled = (label, control) => make("label", { class: "field" }, make("span", {}, label), control);

export const numberField = (value, min, max) => make("input", { type: "number", required: true, value, min, max });

export function choice(options, chosen, attributes = {}) {
  return make("select", attributes, ...options.map(([value, label]) => make("option", { value, selected: value === chosen }, label)));
}

/** Redraws, and gives the keyboard back to the control with the same `data-key`. Tells whether there was one. */
export function keepingFocus(redraw) {
  const key = document.activeElement?.dataset?.key;
  redraw();
  const same = key && [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key && !each.disabled);
  if (same) same.focus({ preventScroll: true });
  return Boolean(same);
}

/** Gives a box's `--size` the largest value, in pixels, at which nothing overflows it. False if there is none. */
export function fit(box, least, most) {
  const fits = (size) => {
    box.style.setProperty("--size", `${size}px`);
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  };
  if (fits(most)) return true;
  for (let tries = 0; tries < 6; tries++) {
    const middle = (least + most) / 2;
    if (fits(middle)) least = middle;
    else most = middle;
  }
  return fits(least);
}

const loaded = new Map();

/** Fetches pictures one by one before they are needed, leaving the server free for clicks. */
export async function preload(addresses) {
  for (const src of addresses.filter((src) => src && !loaded.has(src))) {
    loaded.set(src, host.preload(src));
    await loaded.get(src).catch(() => loaded.delete(src));
  }
}
