// A step is shown as the sentence that will print. A click on a phrase opens the field behind it.

import { pick } from "../dialogs.js";
import { h } from "../dom.js";
import { same } from "../drafts.js";
import { attempt } from "../notices.js";
import { isEnglish, label, synonyms, t, verbName } from "../words.js";
import { moveTools } from "./collections.js";
import { isMap, recordOf, verbs } from "./declaration.js";
import { findingsAt } from "./findings.js";
import { tool, worded } from "./marks.js";
import { recordForm, typed } from "./records.js";
import { ask, change, focusOn, keyOf, put, removeEntry, set, valueAt, view } from "./state.js";

/** @typedef {import("./controls.js").Slot} Slot */
/** @typedef {import("./state.js").Path} Path */
/** @typedef {{value: Record<string, any>, runs: import("./state.js").Run[], lead: boolean}} Offer */

/** @param {Path | null} path */
function open(path) {
  view.step = path;
  view.show();
}

/** @param {Slot} slot @param {Slot} list @param {boolean} stays */
export function stepRow({ path, value }, list, stays) {
  const [verb] = Object.keys(value ?? {});
  const remove = tool("×", t("Remove this step"), () => removeEntry(path, stays));
  const tools = h("span.tools", {}, moveTools(path, list.value.length), remove);
  if (!Object.hasOwn(verbs, verb) || !isMap(value[verb])) {
    const line = h("div.line", {}, typed(value), tools);
    return h("div.step", { "data-at": keyOf(path) }, line, findingsAt(path));
  }
  const [at, isOpen] = [[...path, verb], same(view.step, path)];
  const panel = isOpen && stepPanel(path, verb);
  const nested = recordForm(verbs[verb], value[verb], at, "nested");
  const line = h("div.line", {}, h("p.sentence", {}, sentence(path, verb)), tools);
  const attributes = { "data-at": keyOf(path), class: isOpen ? "open" : "" };
  return h("div.step", attributes, line, panel, findingsAt(path), nested.hasChildNodes() && nested);
}

/** @param {Path} path @param {string} verb */
function sentence(path, verb) {
  const unworded = [{ field: "", runs: [{ text: `${verbName(verb)}…` }] }];
  const stretches = view.notes.get(keyOf([...path, verb]))?.sentence ?? unworded;
  return stretches.map(({ field, runs }, at) => {
    const onclick = () => {
      open(!field && same(view.step, path) ? null : path);
      if (field) focusOn([...path, verb, field]);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onclick();
    };
    // A button would not break across lines. The first stretch stands for the whole step.
    const isStop = Boolean(field) || at === 0;
    const attributes = isStop && { role: "button", tabindex: 0, onkeydown, "data-field": field };
    const title = field && label(field);
    return h(
      "span.phrase",
      { ...attributes, onclick, title, class: field && "of-field" },
      worded(runs),
    );
  });
}

/** @param {Path} path @param {string} verb */
function stepPanel(path, verb) {
  /** @param {string} text @param {() => unknown} work */
  const button = (text, work) => h("button.plain", { onclick: () => attempt(work) }, text);
  const outer = holderOf(path);
  const before = [...path.slice(0, -1), Number(path.at(-1)) - 1];
  const inside = listIn(valueAt(before));
  const footer = [
    button(t("Replace…"), () => replace(path)),
    button(t("Duplicate"), () => move(path, path.slice(0, -1), Number(path.at(-1)) + 1, true)),
    button(t("Put inside…"), () => wrap(path)),
    inside &&
      button(t("Move into the step above"), () => move(path, [...before, ...inside], Infinity)),
    outer && button(t("Move out"), () => move(path, outer.slice(0, -1), Number(outer.at(-1)) + 1)),
    h("button.done", { onclick: () => open(null) }, t("Done")),
  ];
  const about = isEnglish && recordOf(verbs[verb]).about.replaceAll("`", "");
  const form = recordForm(verbs[verb], valueAt([...path, verb]), [...path, verb], "plain");
  const heading = h("p.hint", {}, h("b", {}, verbName(verb)), about && `: ${about}`);
  return h("div.details", { "data-at": `${keyOf(path)}!` }, heading, form, h("footer", {}, footer));
}

/** The step that this one is inside. @param {Path} path */
function holderOf(path) {
  for (let end = path.length - 2; end > 0; end--) {
    const isVerb = typeof path[end - 1] === "number" && Object.hasOwn(verbs, path[end]);
    if (isVerb) return path.slice(0, end);
  }
  return null;
}

/** The path from a step to the first list of steps in it. @param {any} step @returns {Path | null} */
function listIn(step) {
  const [verb] = Object.keys(step ?? {});
  if (!Object.hasOwn(verbs, verb)) return null;
  const field = recordOf(verbs[verb]).fields.find((each) => each.shape.entry?.type === "step");
  const trigger = step[verb].trigger;
  if (field) return [verb, field.key];
  return trigger ? [verb, "trigger", trigger.may ? "may" : "do"] : null;
}

/** @param {Path} path @param {Path} list @param {number} position */
function move(path, list, position, isCopy = false) {
  view.step = null;
  change((root) => {
    const step = structuredClone(valueAt(path, root));
    const from = valueAt(path.slice(0, -1), root);
    if (!valueAt(list, root)) put(root, list, []);
    valueAt(list, root).splice(position, 0, step);
    if (!isCopy) from.splice(Number(path.at(-1)), 1);
  });
}

/** @param {string} title @param {Path} list @param {number} position @param {(offer: Offer) => unknown} suits */
async function pickStep(title, list, position, suits = () => true) {
  /** @type {Offer[]} */
  const offers = await ask("steps", { path: list, position });
  const options = offers.filter(suits).map(({ value, runs, lead }) => {
    const [verb] = Object.keys(value);
    const words = `${verb} ${synonyms(verb)} ${isEnglish ? recordOf(verbs[verb]).about : ""}`;
    return { value, title: verbName(verb), body: worded(runs), words, isExtra: !lead };
  });
  return pick(title, t("Search in plain words, such as “push” or “poison”"), options);
}

/** @param {Path} list */
export async function addStep(list) {
  const step = await pickStep(t("Add a step"), list, valueAt(list)?.length ?? 0);
  if (!step) return;
  const path = [...list, valueAt(list)?.length ?? 0];
  view.step = path;
  set(path, step);
  focusOn(path);
}

/** @param {Path} path */
async function replace(path) {
  const step = await pickStep(t("Replace…"), path.slice(0, -1), Number(path.at(-1)));
  if (step) set(path, step);
}

/** @param {Path} path */
async function wrap(path) {
  const canHold = (/** @type {Offer} */ offer) => offer.lead && listIn(offer.value);
  const holder = await pickStep(t("Put inside…"), path.slice(0, -1), Number(path.at(-1)), canHold);
  const inside = listIn(holder);
  if (!holder || !inside) return;
  put(holder, inside, [valueAt(path)]);
  set(path, holder);
}
