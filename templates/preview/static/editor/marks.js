// Icons, dice and worded text.

import { h } from "../dom.js";
import { word } from "../words.js";
import { choices, icons } from "./declaration.js";

/** @type {Map<string, Element>} */
const parsed = new Map();

/** One of hexadome's own, in the colour of the text around it. @param {string} name */
export function icon(name, isDecoration = false) {
  if (!Object.hasOwn(icons, name)) return null;
  const svg =
    parsed.get(name) ??
    new DOMParser().parseFromString(icons[name], "image/svg+xml").documentElement;
  parsed.set(name, svg);
  const copy = document.importNode(svg, true);
  copy.setAttribute("class", "icon");
  copy.setAttribute("role", "img");
  copy.setAttribute(
    isDecoration ? "aria-hidden" : "aria-label",
    isDecoration ? "true" : word(name),
  );
  return copy;
}

/** @param {string} id a die's, or a symbol */
export const faceName = (id) => choices.items.dice.find((die) => die.id === id)?.name ?? word(id);

/** @param {string} id a die's, or a symbol */
export const face = (id) =>
  Object.hasOwn(choices.dice, id)
    ? h("img.die", { src: choices.dice[id], alt: faceName(id) })
    : (icon(id) ?? id);

/** @param {import("./state.js").Run[]} runs */
export const worded = (runs) =>
  runs.map((run) => {
    if (run.text === undefined) return face(run.die ?? run.icon ?? "");
    return run.style === "name" ? h("b", {}, run.text) : run.text;
  });

/** A small button that is only a sign. @param {string} sign @param {string} name @param {() => unknown} onclick */
export const tool = (sign, name, onclick, disabled = false) =>
  h("button.tool", { "aria-label": name, title: name, onclick, disabled }, sign);
