// Giving a card a picture: from a file, by dropping it, or by pasting it.

import { upload } from "./api.js";
import { readAgain } from "./disk.js";
import { byId, counted, faultList, make } from "./dom.js";
import { takeFiles } from "./drops.js";
import { openFraming } from "./framing.js";
import { host } from "./host.js";
import { dismiss, notify } from "./notices.js";
import { cell, keyOf, nameOf } from "./rows.js";
import { on, rowOf, selected, setCells, state } from "./store.js";

export function startPictures() {
  takeFiles({ hint, files: takeDropped });
  on("rows selection game view", enableFraming);
}

/** The controls in the head of a picture's field. */
export function pictureTools(column) {
  const chooser = make("input", { type: "file", accept: "image/*,.heic,.heif,.avif", hidden: true });
  chooser.addEventListener("change", () => {
    takePictures([...chooser.files], column);
    chooser.value = "";
  });
  const back = column.startsWith("back") ? " back" : "";
  const framing = { "data-picture": column, "aria-label": back ? "Move and zoom the back picture" : null, onclick: () => openFraming(column) };
  return [
    make("button", framing, "Move and zoom"),
    make("button", { onclick: () => chooser.click(), "aria-label": `Upload a${back} picture`, title: "You can also drop or paste one" }, "Upload"),
    chooser,
  ];
}

function enableFraming() {
  for (const button of byId("fields").querySelectorAll("[data-picture]")) {
    button.setAttribute("aria-disabled", !selected() || !cell(selected(), button.dataset.picture));
  }
}

const cardUnder = (target) => target.closest?.("#gallery [role=option]");
const columnAt = (target) => (target.closest?.(".field")?.querySelector("[data-picture]") ?? byId("fields").querySelector("[data-picture]"))?.dataset.picture ?? "art";

function hint(target) {
  if (cardUnder(target)) return "Drop it to make it this card's picture";
  return `Drop it to make it the ${columnAt(target).startsWith("back") ? "back " : ""}picture of ${nameOf(selected())}`;
}

function takeDropped(files, target) {
  cardUnder(target)?.click();
  takePictures(files, columnAt(target));
}

/** One picture is for the chosen card. Of several, each goes to the cards that have or name its file's name. */
async function takePictures(files, column) {
  if (!files.length) return;
  dismiss("picture");
  const [chosen, name] = [keyOf(selected()), nameOf(selected())];
  const [cells, faults, spare] = [[], [], []];
  let path;
  for (const file of files) {
    // Whatever is pasted is called image.png.
    const answer = await upload("pictures", [/^image\.\w+$/.test(file.name) ? new File([file], file.name.replace("image", name.replace(/[/\\]/g, " "))) : file]);
    if (!answer.ok) {
      faults.push(...answer.faults);
      continue;
    }
    const keys = (files.length === 1 ? [chosen] : rowsNamed(file.name, column).map(keyOf)).filter(rowOf);
    cells.push(...keys.map((key) => ({ key, column, text: answer.name })));
    if (!keys.length) spare.push(answer.name);
    path = answer.path;
  }
  if (cells.length) setCells(cells.filter(({ key }) => rowOf(key)));
  const told = [
    cells.length && (files.length === 1 ? `The picture is now in your kit${host.isPortable ? "" : `, as ${path}`}.` : `${counted(cells.length, "card")} got the picture of the same name.`),
    spare.length && ` In your kit, but on no card: ${spare.join(", ")}. Click a card, and choose one in its picture's field.`,
    faults.length && faultList(faults),
  ];
  notify("picture", told.filter(Boolean), { alert: faults.length + spare.length > 0 });
  if (path) readAgain();
}

function rowsNamed(file, column) {
  const words = (text) => text.normalize("NFC").toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  const stem = (path) => words(path.replace(/ @.*/, "").replace(/.*[/\\]/, "").replace(/\.\w+$/, ""));
  const wanted = stem(file);
  return state.rows.filter((row) => wanted && [stem(cell(row, column)), words(cell(row, "name")), words(cell(row, "id"))].includes(wanted));
}
