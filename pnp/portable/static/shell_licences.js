// The page that lists what the file carries, and on what terms.

import { byId, make } from "../static/dom.js";
import { host } from "../static/host.js";

const entry = ({ name, version, licence, text }) =>
  make("details", {}, make("summary", {}, make("b", {}, name), ` ${version} `, make("span", {}, licence)), make("pre", {}, text));

byId("licences").append(...(await host.licences()).map(entry));
