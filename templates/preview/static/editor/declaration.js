// The declaration of all content, as the server gives it, and what this pack's fields can name.

import { get, studio } from "../server.js";
import { word } from "../words.js";

/**
 * @typedef {object} Shape
 * @property {string} type
 * @property {string[]} words of a choice
 * @property {string} kind of a reference
 * @property {Shape} key of a map
 * @property {Shape} entry of a list or a map
 * @property {Shape[]} options of an either
 * @property {string} record
 */
/**
 * @typedef {object} Field
 * @property {string} key
 * @property {Shape} shape
 * @property {string} about
 * @property {boolean} required
 * @property {any} default
 * @property {number | null} least
 * @property {number | null} most
 * @property {boolean} isColour
 */
/** @typedef {{name: string, about: string, fields: Field[]}} Declared */
/** @typedef {{id: string, name: string, pack: string, owner?: string | null}} Choice */
/**
 * @typedef {object} Choices
 * @property {Record<string, Choice[]>} items
 * @property {Choice[]} abilities
 * @property {Record<string, string>} dice their pictures
 * @property {Record<string, Record<string, number[]>>} zones their centres, by board
 * @property {Record<string, string>} moments
 * @property {string[]} languages
 */

const [declaration, first] = await Promise.all([get("/declaration"), get("/choices")]);

/** @type {Record<string, Shape>} */
export const kinds = declaration.kinds;
/** @type {Record<string, Shape>} */
export const verbs = declaration.verbs;
/** @type {Record<string, string>} */
export const icons = declaration.icons;
/** @type {Choices} */
export const choices = first;

let version = studio().names;

export async function followChoices() {
  if (version === studio().names) return false;
  version = studio().names;
  Object.assign(choices, await get("/choices"));
  return true;
}

/** @param {Shape} shape @returns {Declared} */
export const recordOf = (shape) => declaration.records[shape.record];

/** @param {Shape} shape */
export const optionsOf = (shape) => (shape.type === "either" ? shape.options : [shape]);

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isMap = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A value that the loader refused, as it was typed. @param {unknown} value */
export const isUnread = (value) => isMap(value) && "?" in value;

/** Which of a field's alternatives a value is. @param {Shape} shape @param {any} value */
export function optionFor(shape, value) {
  return optionsOf(shape).find((option) => {
    const isText = typeof value === "string";
    /** @type {Record<string, () => boolean>} */
    const tests = {
      choice: () => option.words.includes(value),
      flag: () => typeof value === "boolean",
      number: () => typeof value === "number",
      range: () => /^\d+(-\d+|\+)?$/.test(`${value}`),
      coord: () => Array.isArray(value) && typeof value[0] === "number",
      list: () => Array.isArray(value),
      text: () => isText || isMap(value),
      string: () => isText,
      reference: () => isText,
      ability: () => isText,
    };
    return tests[option.type]?.() ?? isMap(value);
  });
}

/** Whether steps can stand anywhere in it. @param {Shape} shape @returns {boolean} */
export function holdsSteps(shape, seen = new Set()) {
  if (shape.type === "record" && !seen.has(shape.record)) {
    seen.add(shape.record);
    return recordOf(shape).fields.some((field) => holdsSteps(field.shape, seen));
  }
  return shape.type === "step" || (Boolean(shape.entry) && holdsSteps(shape.entry, seen));
}

/** The items or abilities that a shape can name. @param {Shape} shape @returns {Choice[]} */
export const namesFor = (shape) =>
  shape.type === "ability" ? choices.abilities : (choices.items[shape.kind] ?? []);

/** @param {Shape} shape @param {string} id */
export const nameOf = (shape, id) =>
  optionsOf(shape)
    .flatMap(namesFor)
    .find((each) => each.id === id)?.name;

/** A moment as the card says it. @param {string} name */
export const momentName = (name) =>
  Object.hasOwn(choices.moments, name) &&
  choices.moments[name].replace(/\[([a-z-]+)\]/g, (_, icon) => word(icon));
