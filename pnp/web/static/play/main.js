// The address says what is on the screen, so that a reload comes back to it.

import { byId } from "../dom.js";
import "../kit-download.js";
import { showCaller } from "./caller.js";
import { showSheet } from "./class_sheet.js";
import { showGame, showMenu } from "./menu.js";
import { showPad } from "./pad.js";
import { asked } from "./page.js";
import { showRound } from "./round.js";
import { setUpPad, setUpRound, setUpSheet } from "./set_up.js";
import { startTimer } from "./timer.js";

function screenAskedFor() {
  const { game, list, show, file } = asked;
  if (list || show === "caller") return showCaller;
  if (["round", "dispute", "watch"].includes(show)) return file ? showRound : setUpRound;
  if (show === "class") return file ? showSheet : setUpSheet;
  if (show === "pad" || game === "tally") return file ? showPad : setUpPad;
  return game ? showGame : showMenu;
}

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
startTimer();
const open = async () => {
  await screenAskedFor()();
  byId("screen").querySelector(":scope > .waiting")?.remove();
  byId("screen").setAttribute("aria-busy", false);
};
open();
