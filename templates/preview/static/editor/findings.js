// Findings, each at the deepest field on the page that holds its place, with a button if one helps.

import { h } from "../dom.js";
import { settled } from "../drafts.js";
import { newItem } from "../items.js";
import { refresh } from "../live.js";
import { attempt } from "../notices.js";
import { post, studio } from "../server.js";
import { faultName, label, t } from "../words.js";
import { choices, momentName } from "./declaration.js";
import { draft, isUnder, set, valueAt } from "./state.js";

/**
 * @typedef {object} Finding
 * @property {string} severity
 * @property {string} code
 * @property {string} message
 * @property {string} help
 * @property {import("./state.js").Path} path
 * @property {{word: string, line: number, text: string}} [use] a line of the file, mended
 * @property {import("./state.js").Path} [remove]
 * @property {{path: import("./state.js").Path, code: string}} [confirm]
 * @property {boolean} [canAccept]
 */

/** @type {Finding[]} */
let unplaced = [];

/** @param {Finding[]} findings */
export function startFindings(findings) {
  unplaced = findings;
}

/** Call it for what is inside a field before the field itself. @param {import("./state.js").Path} path */
export function findingsAt(path) {
  const here = unplaced.filter((each) => isUnder(each.path, path));
  unplaced = unplaced.filter((each) => !here.includes(each));
  return here.map((finding) => {
    const buttons = fixes(finding);
    const help = !(finding.use || finding.remove) && inPageWords(finding.help);
    const name = faultName(finding.code);
    const details = h("span", { lang: "en" }, inPageWords(finding.message), " ", help);
    const text = h("span", {}, name && h("b", {}, name, " "), details);
    return h("p.remark", { class: finding.severity }, text, buttons);
  });
}

/** A message quotes the file's words, and the form has others for them. @param {string} message */
function inPageWords(message) {
  return message.split("`").map((piece, at) => (at % 2 ? h("b", {}, pageWord(piece)) : piece));
}

/** @param {string} written */
function pageWord(written) {
  const items = Object.values(choices.items).flat();
  const item = items.find((each) => each.id === written || each.id.endsWith(`/${written}`));
  if (item || !/^[a-z-]+$/.test(written)) return item?.name ?? written;
  return momentName(written) || label(written);
}

/** @param {Finding} finding */
function fixes({ use, remove, confirm, canAccept, code, message }) {
  /** @param {string} text @param {() => unknown} fix */
  const button = (text, fix) => h("button", { onclick: () => attempt(fix) }, text);
  const lacksTactics = code === "tactic-count" && / has [0-3]\b/.test(message);
  return [
    use && button(t("Use {word}", { word: pageWord(use.word) }), () => mendLine(use)),
    remove && valueAt(remove) !== undefined && button(t("Remove it"), () => set(remove, undefined)),
    confirm && button(t("They mean the same"), () => set(confirm.path, confirm.code)),
    lacksTactics && button(t("Add a tactic"), () => newItem("tactic")),
    canAccept &&
      !confirm &&
      button(t("I mean it"), () => set(["accept", code], t("The designer means it."))),
  ];
}

/** @param {{line: number, text: string}} mended */
async function mendLine({ line, text }) {
  /** @type {string[]} */
  const base = studio().file.lines;
  await settled();
  const value = base.map((old, at) => (at === line ? text : old));
  await post("/text", { item: draft.where.item, base, value });
  await refresh();
}
