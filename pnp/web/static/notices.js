// The messages under the top bar. Each has a name, and replaces the last of that name.

import { byId, make } from "./dom.js";

const shown = new Map();

export function notify(name, content, { alert = false, lasting = false, actions = {} } = {}) {
  const message = make("div", {}, ...[content].flat());
  if (shown.get(name)?.firstChild.isEqualNode(message)) return;
  dismiss(name);
  const all = lasting ? actions : { ...actions, Close: () => dismiss(name) };
  const buttons = Object.entries(all).map(([label, onclick]) => make("button", { onclick }, label));
  shown.set(name, make("div", { class: alert ? "notice alert" : "notice" }, message, ...buttons));
  byId("notices").append(shown.get(name));
}

export function dismiss(name) {
  shown.get(name)?.remove();
  shown.delete(name);
}
