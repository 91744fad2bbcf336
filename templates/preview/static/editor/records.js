// The form of any part, made from its declaration: its fields, and the control that each one needs.

import { pick } from "../dialogs.js";
import { h } from "../dom.js";
import { same } from "../drafts.js";
import { attempt } from "../notices.js";
import { isEnglish, label, t, word } from "../words.js";
import { addEntry, collection, entryName, isOfParts } from "./collections.js";
import * as controls from "./controls.js";
import { holdsSteps, isMap, isUnread, optionFor, optionsOf, recordOf } from "./declaration.js";
import { font, iconChoice, picture } from "./files.js";
import { findingsAt } from "./findings.js";
import { icon, tool } from "./marks.js";
import { ask, change, focusOn, isUnder, keyOf, put, set, valueAt, view } from "./state.js";

/** @typedef {import("./controls.js").Slot} Slot */
/** @typedef {import("./declaration.js").Field} Field */
/** @typedef {import("./declaration.js").Shape} Shape */
/** @typedef {import("./state.js").Path} Path */

/** Fields that are shown first, in this order. */
const FIRST = ["name", "subtitle", "number", "colour", "icon", "art", "one", "all", "several"];
/** Fields that are shown even when they are not set: of an item, and of an ability. */
const OF_ITEMS = ["colour", "icon", "art", "flavor", "author", "description", "theme", "logo"];
const OF_ABILITIES = ["when", "dice"];
const WORDS = ["choice", "reference", "ability"];

/**
 * @param {Shape} shape
 * @param {Record<string, any>} value
 * @param {Path} path
 * @param {"all" | "plain" | "nested" | "details"} which a step shows its plain fields apart
 * @returns {HTMLElement}
 */
export function recordForm(shape, value, path, which = "all") {
  const record = recordOf(shape);
  const isAbility = which === "all" && holdsSteps(shape);
  const always = [...(path.length ? [] : OF_ITEMS), ...(isAbility ? OF_ABILITIES : [])];
  if (which === "plain") always.push(...record.fields.filter((f) => f.default).map((f) => f.key));
  if (which === "details") always.push("zoom", "artist");
  const isSet = (/** @type {string} */ key) => value[key] !== undefined;
  const groups = view.notes.get(keyOf(path))?.either ?? [];
  const rivalsOf = (/** @type {string} */ key) => groups.find((each) => each.includes(key)) ?? [];
  const isBlock = (/** @type {Field} */ f) =>
    holdsSteps(f.shape) || (!path.length && isOfParts(f.shape));
  const fields = record.fields.filter((field) => {
    if (field.key === "confirmed") return false; // A finding's button writes it.
    if (field.key === "format" && value.format === 1) return false; // A pack has no other.
    if (which === "details") return !/^(file|focus-.)$/.test(field.key);
    return which === "all" || isBlock(field) === (which === "nested");
  });
  const shown = fields.filter((f) => f.required || isSet(f.key) || always.includes(f.key));
  const unset = fields.filter((f) => !shown.includes(f) && !rivalsOf(f.key).some(isSet));
  const rank = (/** @type {Field} */ f) =>
    (FIRST.indexOf(f.key) + 1 || FIRST.length + 1) + Number(f.key === "flavor");
  shown.sort((a, b) => rank(a) - rank(b));

  const row = (/** @type {Field} */ field) =>
    fieldRow(field, value[field.key], [...path, field.key], rivalsOf(field.key), record);
  const unknown = Object.keys(value).filter((key) => !record.fields.some((f) => f.key === key));
  const isQuick = (/** @type {Field} */ f) => isBlock(f) || f.key === "range";
  const plainAdders = unset.filter((f) => !isBlock(f) && isQuick(f)).map((f) => adder(f, path));
  const more = unset.filter((field) => !isQuick(field));
  const rows = [
    ...shown.filter((field) => !isBlock(field)).map(row),
    ...(which === "nested" ? [] : unknown).map((key) => unknownRow(value[key], [...path, key])),
  ];
  if (more.length) plainAdders.push(moreButton(more, path));
  const extras =
    plainAdders.length > 0 && h("div.adders", { "data-at": `${keyOf(path)}+` }, plainAdders);
  const isOpen = which !== "nested" || same(view.step, path.slice(0, -1));
  const adders = isOpen ? unset.filter(isBlock).map((field) => adder(field, path)) : [];
  return h(
    "div.record",
    { class: path.length ? "" : "root" },
    rows.length > 0 && h("div.fields", {}, rows, extras),
    shown.filter(isBlock).map(row),
    (adders.length > 0 || (!rows.length && extras)) &&
      h("div.adders", { "data-at": `${keyOf(path)}++` }, adders, !rows.length && extras),
  );
}

/** @param {Field} field @param {Path} path of its record */
function adder(field, path) {
  const at = [...path, field.key];
  const slot = { path: at, value: undefined, shape: field.shape, field, name: label(field.key) };
  const onclick = () => attempt(() => (field.shape.entry ? addEntry(slot) : addField(at)));
  const attributes = {
    onclick,
    title: isEnglish && plainText(field.about),
    "data-at": `${keyOf(at)}+`,
  };
  return h(
    "button.add",
    attributes,
    `+ ${isOfParts(field.shape) && holdsSteps(field.shape) ? entryName(field.shape) : slot.name}`,
  );
}

/** @param {Path} path of a record @returns {Promise<{key: string, value: any}[]>} */
function fitting(path) {
  const [value, held] = [structuredClone(valueAt([])), valueAt(path)];
  if (typeof held === "string") put(value, [...path, "file"], held);
  return ask("fields", { path, value });
}

/** @param {Path} path */
async function addField(path) {
  const offer = (await fitting(path.slice(0, -1))).find((each) => each.key === path.at(-1));
  if (!offer) throw new Error(t("That doesn’t fit here as things stand."));
  set(path, offer.value);
  focusOn(path);
}

/** @param {Field[]} fields @param {Path} path */
function moreButton(fields, path) {
  async function choose() {
    const offers = await fitting(path);
    const options = fields.flatMap(({ key, about }) => {
      const offer = offers.find((each) => each.key === key);
      return offer
        ? [{ value: offer, title: label(key), body: isEnglish && plainText(about), words: key }]
        : [];
    });
    const chosen = await pick(t("Add a detail"), t("Search"), options);
    if (!chosen) return;
    set([...path, chosen.key], chosen.value);
    focusOn([...path, chosen.key]);
  }
  return h("button.add.more", { onclick: () => attempt(choose) }, `+ ${t("More…")}`);
}

/** @param {string} about */
const plainText = (about) => about.replaceAll("`", "");

/**
 * @param {Field} field
 * @param {any} value
 * @param {Path} path
 * @param {string[]} rivals the fields that could be there in its place
 * @param {import("./declaration.js").Declared} record
 */
function fieldRow(field, value, path, rivals, record) {
  const name = label(field.key);
  const slot = {
    path,
    value: value ?? field.default ?? undefined,
    shape: field.shape,
    field,
    name,
  };
  const body = record.name === "Fonts" && !field.shape.entry ? font(slot) : control(slot);
  const isBlock = holdsSteps(field.shape) || isOfParts(field.shape);
  const canGo = !field.required && value !== undefined && !field.shape.entry;
  const title = rivals.length > 1 ? rivalChoice(field, path, rivals, record) : name;
  const isWide = isBlock || ["text", "map"].includes(field.shape.type) || field.key === "art";
  const isNested = isMap(value) && optionFor(field.shape, value)?.type === "record";
  const findings = findingsAt(path);
  return h(
    "div.field",
    {
      "data-at": keyOf(path),
      class: `${isBlock ? "block" : isWide || isNested || findings.length ? "wide" : ""} of-${field.key}`,
    },
    h(
      "div.label",
      { title: isEnglish && plainText(field.about) },
      icon(field.key, true) ?? (isBlock && icon(field.key.replace(/s$/, ""), true)),
      title,
      canGo && tool("×", t("Remove {name}", { name }), () => set(path, undefined)),
    ),
    h("div.control", {}, body),
    findings,
  );
}

/** @param {Field} field @param {Path} path @param {string[]} rivals @param {import("./declaration.js").Declared} record */
function rivalChoice(field, path, rivals, record) {
  /** @param {string} key */
  async function swap(key) {
    const [holder, old] = [path.slice(0, -1), valueAt(path)];
    const isAlike = same(record.fields.find((each) => each.key === key)?.shape, field.shape);
    const value = structuredClone(valueAt([]));
    put(value, path, undefined);
    /** @type {{key: string, value: any}[]} */
    const offers = isAlike ? [{ key, value: old }] : await ask("fields", { path: holder, value });
    const offer = offers.find((each) => each.key === key);
    if (!offer) {
      view.show();
      throw new Error(t("That doesn’t fit here as things stand."));
    }
    if (view.step && isUnder(view.step, path)) view.step = null;
    change((root) => {
      put(root, path, undefined);
      put(root, [...holder, key], offer.value);
    });
    focusOn([...holder, key]);
  }
  const onchange = (/** @type {Event} */ event) =>
    attempt(() => swap(controls.inputOf(event).value));
  const options = rivals.map((key) => h("option", { value: key }, label(key)));
  const name = t("Instead of {name}", { name: label(field.key) });
  return h("select.rivals", { "aria-label": name, value: field.key, onchange }, options);
}

/** @param {any} value @param {Path} path */
function unknownRow(value, path) {
  const name = `${path.at(-1)}`;
  const title = h(
    "div.label",
    {},
    name,
    tool("×", t("Remove {name}", { name }), () => set(path, undefined)),
  );
  return h("div.field.wide", { "data-at": keyOf(path) }, title, typed(value), findingsAt(path));
}

/** @param {any} value */
export function typed(value) {
  const text = isUnread(value) ? value["?"] : value;
  return h("code.unread", {}, typeof text === "string" ? text : JSON.stringify(text));
}

/** @param {Slot} slot @returns {import("../dom.js").Children} */
export function control(slot) {
  const { path, value, shape, field } = slot;
  const option = value === undefined ? optionsOf(shape)[0] : optionFor(shape, value);
  const isEmpty =
    value === undefined && !/^(text|string|list|map|choice)$/.test(option?.type ?? "");
  if (!option || isUnread(value) || isEmpty) {
    const reset = async () =>
      set(
        path,
        (await ask("forms", { path })).find((/** @type {any} */ each) => each !== null),
      );
    return [
      value !== undefined && typed(value),
      h("button", { onclick: () => attempt(reset) }, t("Choose…")),
    ];
  }
  const details = optionsOf(shape).find((each) => each.record && recordOf(each).name === "Art");
  if (details) return picture(slot, (art) => recordForm(details, art, path, "details"));
  if (field.key === "logo") return picture(slot);
  if (field.key === "icon") return iconChoice(slot);
  if (shape.type !== "either") return plainControl(slot);
  if (shape.options.every((each) => WORDS.includes(each.type))) return controls.choice(slot);
  return [
    formChoice(slot, option),
    !WORDS.includes(option.type) && plainControl({ ...slot, shape: option }),
  ].flat();
}

/** @param {Slot} slot @returns {any} */
function plainControl(slot) {
  const { type } = slot.shape;
  if (type === "record") return recordForm(slot.shape, slot.value, slot.path);
  if (controls.isPool(slot.shape)) return controls.pool(slot);
  if (type === "list" || type === "map") return collection(slot);
  if (WORDS.includes(type)) return controls.choice(slot);
  const { number, range, coord, flag, text, string } = controls;
  /** @type {Record<string, (slot: Slot) => unknown>} */
  const byType = { number, range, coord, flag, text, string };
  return byType[type]?.(slot);
}

/** For a field that takes a word, or else a number or a description. @param {Slot} slot @param {Shape} option */
function formChoice(slot, option) {
  const { path, shape, name } = slot;
  /** @param {string} chosen */
  async function choose(chosen) {
    set(
      path,
      chosen.startsWith("#") ? (await ask("forms", { path }))[Number(chosen.slice(1))] : chosen,
    );
  }
  const others = shape.options.map((each, at) => {
    const text = word(`a-${(each.record ? recordOf(each).name : each.type).toLowerCase()}`);
    return !WORDS.includes(each.type) && h("option", { value: `#${at}` }, text);
  });
  const isWord = WORDS.includes(option.type);
  const words = controls.wordOptions({ ...slot, value: isWord ? slot.value : undefined });
  const value = isWord ? slot.value : `#${shape.options.indexOf(option)}`;
  const onchange = (/** @type {Event} */ event) =>
    attempt(() => choose(controls.inputOf(event).value));
  return h(
    "select",
    { "aria-label": t("{name}: which", { name }), value, onchange },
    words,
    others,
  );
}
