// Lists and maps: abilities, rules, names and hexes. Steps have a file of their own.

import { pick } from "../dialogs.js";
import { h, one } from "../dom.js";
import { attempt } from "../notices.js";
import { label, t, word } from "../words.js";
import { inputOf, wordOptions } from "./controls.js";
import { holdsSteps, isMap, nameOf, namesFor, optionsOf, recordOf } from "./declaration.js";
import { findingsAt } from "./findings.js";
import { tool, worded } from "./marks.js";
import { control, typed } from "./records.js";
import { ask, focusOn, keyOf, moveEntry, removeEntry, set, valueAt } from "./state.js";
import { addStep, stepRow } from "./steps.js";

/** @typedef {import("./controls.js").Slot} Slot */
/** @typedef {import("./declaration.js").Shape} Shape */

/** @param {Shape} shape */
export const isOfParts = (shape) => shape.entry?.type === "record";

/** @param {Shape} shape */
const isWord = (shape) =>
  optionsOf(shape).every((each) => /choice|reference|ability/.test(each.type));

/** @param {Slot} slot */
const staysWhenEmpty = ({ field, path }) => field.required || path.at(-1) !== field.key;

/** @param {Slot} slot */
export function collection(slot) {
  const { path, shape } = slot;
  const isList = shape.type === "list";
  if (isList && isWord(shape.entry)) return chips(slot);
  if (isList && shape.entry.type === "coord" && one("#board")) return hexes(slot);
  /** @type {[string | number, any][]} */
  const entries = isList ? [...(slot.value ?? []).entries()] : Object.entries(slot.value ?? {});
  const rows = entries.map(([key, value]) => {
    const inner = { ...slot, path: [...path, key], value, shape: shape.entry };
    const row = shape.entry.type === "step" ? stepRow : entryRow;
    return row(inner, slot, staysWhenEmpty(slot));
  });
  const text = shape.entry.type === "step" ? t("Add a step") : entryName(shape);
  const attributes = { onclick: () => attempt(() => addEntry(slot)), "data-at": `${keyOf(path)}+` };
  return h("div.entries", {}, rows, h("button.add", attributes, `+ ${text}`));
}

/** What one more entry is called on its button. @param {Shape} shape */
export function entryName(shape) {
  const name = isOfParts(shape) && holdsSteps(shape) && recordOf(shape.entry).name.toLowerCase();
  return name ? label(name) : t("Add");
}

/** @param {Slot} slot @param {Slot} holder @param {boolean} stays */
function entryRow(slot, holder, stays) {
  const key = slot.path[slot.path.length - 1];
  const isNamed = isMap(slot.value) && "name" in slot.value;
  const title = typeof key === "string" && !isNamed && (nameOf(holder.shape.key, key) ?? key);
  const name = title || holder.name;
  const body = control({ ...slot, name });
  const tools = [
    typeof key === "number" && isOfParts(holder.shape) && moveTools(slot.path, holder.value.length),
    tool("×", t("Remove {name}", { name: isNamed ? key : name }), () =>
      removeEntry(slot.path, stays),
    ),
  ];
  const kind = isOfParts(holder.shape) ? `part is-${recordOf(slot.shape).name}` : "line";
  const parts = [
    title && h("b", {}, title),
    h("div.control", {}, body),
    h("span.tools", {}, ...tools),
  ];
  return h("div.entry", { class: kind, "data-at": keyOf(slot.path) }, parts, findingsAt(slot.path));
}

/** @param {import("./state.js").Path} path @param {number} count */
export function moveTools(path, count) {
  const at = Number(path.at(-1));
  if (count < 2) return [];
  return [
    tool("↑", t("Move up"), () => moveEntry(path, -1), at === 0),
    tool("↓", t("Move down"), () => moveEntry(path, 1), at === count - 1),
  ];
}

/** @param {Slot} slot */
function chips(slot) {
  const { path, shape, name } = slot;
  /** @type {any[]} */
  const held = slot.value ?? [];
  // Under a character, only its own tactics can be picked: all of them are shown.
  const owned = namesFor(shape.entry).filter((each) => each.owner === path.at(-1));
  /** @param {string} id */
  const toggle = (id) =>
    set(path, held.includes(id) ? held.filter((each) => each !== id) : [...held, id]);
  const toggles = owned.map(({ id, name }) =>
    h("button.chip", { "aria-pressed": `${held.includes(id)}`, onclick: () => toggle(id) }, name),
  );
  const shown = held.map((id, at) => {
    if (owned.some((each) => each.id === id)) return null;
    const text = typeof id === "string" ? (nameOf(shape.entry, id) ?? word(id)) : "?";
    const onclick = () => removeEntry([...path, at], staysWhenEmpty(slot));
    const attributes = { onclick, "aria-label": t("Remove {name}", { name: text }) };
    return h("button.chip.held", attributes, typeof id === "string" ? text : typed(id), " ×");
  });
  const options = wordOptions({ ...slot, shape: shape.entry, value: undefined }, held);
  const onchange = (/** @type {Event} */ event) => set(path, [...held, inputOf(event).value]);
  const attributes = {
    "aria-label": t("Add to {name}", { name }),
    value: "",
    onchange,
    "data-at": `${keyOf(path)}+`,
  };
  const add = h("select.add", attributes, h("option", { value: "" }, `+ ${t("Add")}`), options);
  return h("span.chips", {}, toggles, shown, !owned.length && add);
}

/** They are painted on the map. @param {Slot} slot */
function hexes(slot) {
  const shown = (slot.value ?? []).map((/** @type {any} */ hex, /** @type {number} */ at) => {
    const name = Array.isArray(hex) ? hex.join(",") : "?";
    const onclick = () => removeEntry([...slot.path, at], staysWhenEmpty(slot));
    return h(
      "button.chip.held",
      { onclick, "aria-label": t("Remove {name}", { name }) },
      `${name} ×`,
    );
  });
  return h("span.chips", {}, shown, h("span.hint", {}, t("Paint them on the map.")));
}

/** @param {Slot} slot of a list or a map */
export async function addEntry(slot) {
  const { path, shape } = slot;
  if (shape.entry.type === "step") return addStep(path);
  const added = isOfParts(shape) ? await newPart(slot) : await newValue(slot);
  if (!added) return;
  const key = shape.type === "list" ? (valueAt(path)?.length ?? 0) : added.key;
  set([...path, key], added.value);
  focusOn([...path, key]);
}

/** A blank one with the name that is typed, or a copy of any card's. @param {Slot} slot */
async function newPart({ path, shape, name }) {
  const { blank, copies } = await ask("entries", { path });
  const isNamed = recordOf(shape.entry).fields.some((field) => field.key === "name");
  if (!copies.length && shape.type === "list") return { key: "", value: blank };
  /** @type {import("../dialogs.js").Option<{key: string, value: any}>[]} */
  const options = copies.map((/** @type {any} */ each) => ({
    value: each,
    title: each.name || each.of,
    aside: each.name && each.of,
    body: worded(each.runs),
  }));
  /** @param {string} text */
  function made(text) {
    const called = text || word(recordOf(shape.entry).name.toLowerCase());
    const value = isNamed
      ? { ...blank, name: text || called.replace(/^./, (c) => c.toUpperCase()) }
      : blank;
    const title =
      text && shape.type === "map"
        ? t("A blank one, called “{name}”", { name: text })
        : t("A blank one");
    return [{ value: { key: called, value }, title }];
  }
  const hint =
    shape.type === "map"
      ? t("Type a name for a new one, or search the published ones")
      : t("Search");
  const chosen = await pick(name, hint, options, made);
  return chosen && { key: freeKey(chosen.key, valueAt(path.slice(0, -1))), value: chosen.value };
}

/** An id that none of the holder's maps has. @param {string} wanted @param {Record<string, any>} holder */
function freeKey(wanted, holder) {
  const letters = wanted
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
  const id = letters.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "new";
  const taken = Object.values(holder).flatMap((each) => (isMap(each) ? Object.keys(each) : []));
  let key = id;
  for (let number = 2; taken.includes(key) || key in holder; number++) key = `${id}-${number}`;
  return key;
}

/** @param {Slot} slot */
async function newValue({ path, shape, name }) {
  const value =
    shape.entry.type === "list" ? [] : (await ask("forms", { path: [...path, "?"] }))[0];
  if (shape.type === "list") return { key: "", value };
  const free = namesFor(shape.key).filter((each) => !(each.id in (valueAt(path) ?? {})));
  const options = free.map((each) => ({ value: each.id, title: each.name, aside: each.pack }));
  const asTyped = (/** @type {string} */ text) =>
    text && !free.length ? [{ value: text, title: text }] : [];
  const key = await pick(name, t("Search"), options, asTyped);
  return key ? { key, value } : undefined;
}
