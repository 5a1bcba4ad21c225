// Downloading the kit as a zip. Records and added fonts go along only if they are ticked.

import { ask } from "./api.js";
import { capitalised, counted, faultList, listed, make } from "./dom.js";
import { host, saveFile } from "./host.js";
import { showDialog } from "./kit-dialog.js";

const MOST_LISTED = 12;
let isAsking = false;

export async function offerDownload() {
  if (isAsking || document.querySelector(".kit-dialog")) return;
  isAsking = true;
  const { ok, holds, games, unprinted, spare_pictures: spare, records, fonts, faults } = await ask("kit");
  isAsking = false;
  if (!ok) return showDialog("Download the kit", [faultList(faults)], {}, "Close");
  // If the browser is not keeping them, the zip is all that will.
  const boxes = { records: make("input", { type: "checkbox", checked: records > 0 && !host.isKept() }), fonts: make("input", { type: "checkbox" }) };
  const choice = (box, label, caution) => make("label", {}, box, make("span", {}, make("b", {}, label), ` ${caution}`));
  const content = [
    make("p", {}, holds.length ? `One zip, to keep as a copy or to hand on. It holds what you have saved${games.length ? ` of ${listed(games)}` : ""}: ${contents(holds)}.` : "You have not saved a game of your own yet."),
    holds.length && make("p", { class: "soft" }, "Unsaved edits, History, removed games, earlier kits and the caller’s place are not in it."),
    unprinted.length && faultList(unprinted.map(unprintedWarning)),
    spare.length && faultList([spareWarning(spare)]),
    records && choice(boxes.records, `Add my ${counted(records, "record")} of play.`, "Records hold pupils’ names, so tick this only for a copy of your own."),
    fonts && choice(boxes.fonts, `Add my ${counted(fonts, "added font")}.`, "A font that came with your computer may not be yours to hand on."),
  ];
  const download = () => downloadZip({ records: boxes.records.checked, fonts: boxes.fonts.checked });
  if (holds.length || records || fonts) showDialog("Download the kit", content, { Download: download });
  else showDialog("Download the kit", content, {}, "Close");
}

function unprintedWarning({ title, columns }) {
  const named = listed(columns.map((column) => `“${capitalised(column.replaceAll("_", " "))}”`));
  const problem = `The zip holds what you wrote under ${named}, though that is not printed.`;
  return { where: title, problem, remedy: "If it names pupils, empty those boxes before you hand the zip on.", warning: true };
}

function spareWarning(names) {
  const problem = `The zip holds ${counted(names.length, "picture")} that no card shows: ${some(names)}.`;
  return { where: "", problem, remedy: "If that should not be handed on, choose “Remove unused pictures”.", warning: true };
}

function contents(holds) {
  return some(holds.map(({ name, files }) => (name.endsWith("/") ? `${name.slice(0, -1)} (${counted(files, "file")})` : name)));
}

function some(names) {
  const more = names.length > MOST_LISTED ? [`and ${names.length - MOST_LISTED} more`] : [];
  return [...names.slice(0, MOST_LISTED), ...more].join(", ");
}

async function downloadZip(choices) {
  const { ok, bytes, faults } = await ask("kit/zip", choices, "POST", { isFile: true });
  if (!ok) return faults;
  saveFile(`my-kit-${new Date().toLocaleDateString("sv")}.zip`, new Blob([bytes], { type: "application/zip" }));
  host.noteDownloaded(choices);
}

// The portable file's warning has this button on every page.
addEventListener("download-kit", (event) => {
  event.preventDefault();
  offerDownload();
});
