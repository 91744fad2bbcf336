// The controls for single values: numbers, ranges, texts, colours, words and dice.

import { byPack, pick } from "../dialogs.js";
import { h } from "../dom.js";
import { capital, label, t, word } from "../words.js";
import { choices, isMap, momentName, namesFor, optionsOf } from "./declaration.js";
import { face, faceName, tool } from "./marks.js";
import { keyOf, removeEntry, set, type, view } from "./state.js";

/**
 * One value in the form.
 * @typedef {object} Slot
 * @property {import("./state.js").Path} path
 * @property {any} value
 * @property {import("./declaration.js").Shape} shape
 * @property {import("./declaration.js").Field} field the one that it is in
 * @property {string} name
 */

const UNLIMITED = 99;
const LONG_LIST = 20;

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * @param {string} name
 * @param {number} value
 * @param {(value: number) => void} change
 */
export function stepper(name, value, change, least = -99, most = 999, by = 1) {
  /** @param {number} wanted */
  const within = (wanted) => change(Math.min(Math.max(Math.round(wanted), least), most));
  const input = h("input", {
    type: "number",
    "aria-label": name,
    value: `${value}`,
    min: least,
    max: most,
    "data-typed": true,
    oninput: (/** @type {Event} */ event) => {
      if (inputOf(event).value && inputOf(event).validity.valid)
        within(inputOf(event).valueAsNumber);
    },
    onchange: (/** @type {Event} */ event) => {
      const typed = inputOf(event).valueAsNumber;
      inputOf(event).value =
        `${Number.isNaN(typed) ? value : Math.min(Math.max(Math.round(typed), least), most)}`;
      if (Number(inputOf(event).value) !== value) within(typed);
    },
  });
  const less = tool("−", t("Less: {name}", { name }), () => within(value - by), value <= least);
  const more = tool("+", t("More: {name}", { name }), () => within(value + by), value >= most);
  for (const button of [less, more]) button.tabIndex = -1; // The arrow keys do the same.
  return h("span.stepper", {}, less, input, more);
}

/** @param {Slot} slot */
export function number({ path, value, field, name }) {
  const isOwn = field.shape.type !== "list";
  const [least, most] = isOwn ? [field.least, field.most] : [];
  const by = (most ?? 0) > 100 ? 10 : 1;
  return stepper(name, value, (n) => set(path, n), least ?? undefined, most ?? undefined, by);
}

/** @param {Slot} slot */
export function range({ path, value, name }) {
  const [low, top] = `${value}`.split(/[-+]/);
  const [from, to] = [Number(low), top === undefined ? Number(low) : Number(top || UNLIMITED)];
  /** @param {number} a @param {number} b */
  const change = (a, b) => set(path, a === b ? a : b >= UNLIMITED ? `${a}+` : `${a}-${b}`);
  const isOpen = to >= UNLIMITED;
  const open = tool("∞", t("No upper limit"), () => change(from, isOpen ? from + 2 : UNLIMITED));
  open.setAttribute("aria-pressed", `${isOpen}`);
  return [
    stepper(t("{name}, from", { name }), from, (n) => change(n, Math.max(n, to)), 0, UNLIMITED - 1),
    h("span.quiet", {}, isOpen ? t("or more") : "–"),
    !isOpen &&
      stepper(t("{name}, to", { name }), to, (n) => change(Math.min(n, from), n), 0, UNLIMITED - 1),
    open,
  ];
}

/** @param {Slot} slot */
export const coord = ({ path, value, name }) =>
  ["q", "r"].map((axis, at) => stepper(`${name} ${axis}`, value[at], (n) => set([...path, at], n)));

/** @param {Slot} slot */
export function flag({ path, value, name }) {
  const buttons = [true, false].map((each) => {
    const attributes = { "aria-pressed": `${value === each}`, onclick: () => set(path, each) };
    return h("button", attributes, each ? t("Yes") : t("No"));
  });
  return h("span.toggle", { role: "group", "aria-label": name }, buttons);
}

/** @param {string} name @param {string} value @param {(text: string) => void} change */
function textBox(name, value, change, placeholder = "") {
  const oninput = (/** @type {Event} */ event) => change(inputOf(event).value);
  const attributes = { "aria-label": name, value, oninput, placeholder, "data-typed": true };
  // A one-line box would drop the line breaks of a longer text.
  return value.includes("\n")
    ? h("textarea", attributes)
    : h("input", { type: "text", ...attributes });
}

/** @param {Slot} slot */
export function string({ path, value, field, name }) {
  const isOptional = !field.required && path.at(-1) === field.key;
  if (!field.isColour) {
    return textBox(name, value ?? "", (text) => type(path, text || (isOptional ? undefined : "")));
  }
  const oninput = (/** @type {Event} */ event) => type(path, inputOf(event).value.toUpperCase());
  const attributes = {
    type: "color",
    "aria-label": name,
    value: value?.toLowerCase() ?? "#8891a5",
  };
  return [h("input", { ...attributes, oninput }), !value && h("span.quiet", {}, t("Automatic"))];
}

/** One text for every language, or one for each. @param {Slot} slot */
export function text(slot) {
  const { path, value, field, name } = slot;
  if (!isMap(value) && !view.translated.has(keyOf(path))) {
    const open = () => {
      view.translated.add(keyOf(path));
      view.show();
    };
    const translate = tool("A·É", t("Translate: {name}", { name }), open);
    translate.classList.add("translate");
    return [string(slot), translate];
  }
  const texts = isMap(value) ? value : value ? { en: value } : {};
  const boxes = [...new Set([...choices.languages, ...Object.keys(texts)])].map((code) => {
    /** @param {string} typed */
    const change = (typed) => {
      const kept = Object.entries({ ...texts, [code]: typed }).filter(([, each]) => each);
      view.translated.add(keyOf(path));
      type(path, kept.length ? Object.fromEntries(kept) : field.required ? "" : undefined);
    };
    const own = typeof texts[code] === "string" ? texts[code] : "";
    return h(
      "span.language",
      {},
      h("i", {}, code),
      textBox(`${name} (${code})`, own, change, texts.en),
    );
  });
  return h("span.translations", {}, boxes);
}

/** The options of a list box, for every word and name that a shape takes. @param {Slot} slot */
export function wordOptions({ shape, path, value }, leftOut = /** @type {string[]} */ ([])) {
  const unfit = view.notes.get(keyOf(path.slice(0, -1)))?.unfit?.[`${path.at(-1)}`] ?? [];
  const isOffered = (/** @type {string} */ id) => !unfit.includes(id) && !leftOut.includes(id);
  const options = optionsOf(shape);
  const words = options.flatMap((each) => each.words ?? []).filter(isOffered);
  const names = options.flatMap(namesFor).filter((each) => isOffered(each.id));
  const isKnown = words.includes(value) || names.some((each) => each.id === value);
  return [
    typeof value === "string" && !isKnown && h("option", { value }, word(value)),
    ...words.map((each) => h("option", { value: each }, word(each))),
    ...byPack(names),
  ];
}

/** @param {Slot} slot */
export function choice(slot) {
  const { path, value, shape, name } = slot;
  if (shape.type === "choice" && shape.words.length > LONG_LIST) return longChoice(slot);
  const onchange = (/** @type {Event} */ event) => set(path, inputOf(event).value);
  return h("select", { "aria-label": name, value, onchange }, wordOptions(slot));
}

/** @param {Slot} slot */
function longChoice({ path, value, shape, name }) {
  const said = (/** @type {string} */ each) => capital(momentName(each) || label(each));
  async function onclick() {
    const words = [...shape.words].sort(
      (a, b) => Number(!/\bmy\b/.test(a)) - Number(!/\bmy\b/.test(b)),
    );
    const options = words.map((each) => ({ value: each, title: said(each), words: word(each) }));
    const chosen = await pick(name, t("Search"), options);
    if (chosen) set(path, chosen);
  }
  return h(
    "button.select",
    { onclick, class: value ? "" : "quiet" },
    value ? said(value) : t("Choose…"),
  );
}

/** Whether its entries are dice or symbols. @param {import("./declaration.js").Shape} shape */
export const isPool = (shape) =>
  shape.type === "list" &&
  optionsOf(shape.entry).every((each) => each.kind === "dice" || each.words?.includes("special"));

/** @param {Slot} slot */
export function pool({ path, value, shape, field, name }) {
  /** @type {string[]} */
  const held = value ?? [];
  const isOpen = view.pool === keyOf(path);
  const isRequired = field.required || path.at(-1) !== field.key;
  /** @param {string} id @param {string} title @param {() => void} onclick */
  const button = (id, title, onclick) =>
    h("button.face", { title, "aria-label": title, onclick }, face(id));
  const rolled = held.map((id, at) => {
    const text = typeof id === "string" ? id : "?";
    const title = t("Remove {name}", { name: faceName(text) });
    return button(text, title, () => removeEntry([...path, at], isRequired));
  });
  const toggle = tool(isOpen ? "✓" : "+", t("Add to {name}", { name }), () => {
    view.pool = isOpen ? "" : keyOf(path);
    view.show();
  });
  toggle.setAttribute("aria-expanded", `${isOpen}`);
  toggle.dataset.at = `${keyOf(path)}+`;
  const offered = [...optionsOf(shape.entry)]
    .reverse()
    .flatMap((each) => each.words ?? namesFor(each).map((die) => die.id));
  const tray = offered.map((id) =>
    button(id, t("Add {name}", { name: faceName(id) }), () => set(path, [...held, id])),
  );
  return h(
    "span.pool",
    {},
    rolled,
    toggle,
    isOpen && h("span.tray", { "data-at": `${keyOf(path)}!` }, tray),
  );
}
