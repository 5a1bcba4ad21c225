// Files that are dropped or pasted anywhere on the page.

import { make } from "./dom.js";

const isTyping = (target) => target.matches?.("input, textarea");

/** `files` takes them with the element that they came to; `text` takes what is pasted outside any field. */
export function takeFiles({ hint, files, text }) {
  const banner = make("p", { class: "drop-hint", hidden: true });
  document.body.append(banner);
  let timer;
  let isOwnDrag = false;
  const isFromOutside = (event) => !isOwnDrag && event.dataTransfer.types.includes("Files");
  // A browser offers a picture that is dragged within the page as a file too.
  addEventListener("dragstart", () => (isOwnDrag = true));
  addEventListener("dragend", () => (isOwnDrag = false));
  addEventListener("dragover", (event) => {
    if (!isFromOutside(event)) return;
    event.preventDefault();
    banner.textContent = hint(event.target);
    banner.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (banner.hidden = true), 500);
  });
  addEventListener("drop", (event) => {
    if (!isFromOutside(event)) return;
    // Else the browser would leave the page, to show the file.
    event.preventDefault();
    banner.hidden = true;
    if (!document.querySelector("dialog:modal")) files([...event.dataTransfer.files], event.target);
  });
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog:modal") || event.defaultPrevented) return;
    const [pasted, words] = [[...event.clipboardData.files], event.clipboardData.getData("text/plain")];
    // Excel and Word put a picture of what was copied beside its text. A copied file may have its name there.
    const isText = words.trim() && !pasted.some(({ name }) => words.includes(name));
    if (isText && !isTyping(event.target) && text) text(words);
    else if (pasted.length && !(isText && isTyping(event.target))) {
      event.preventDefault();
      files(pasted, event.target);
    }
  });
}
