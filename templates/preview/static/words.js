// The page's own words. Sentences are looked up by their English; the declaration's words by key.

/** @type {Record<"page" | "labels" | "verbs" | "search" | "faults", Record<string, string>>} */
const words = await (await fetch(`/words/${document.documentElement.lang}.json`)).json();

/** The declaration explains its fields in English only. */
export const isEnglish = document.documentElement.lang === "en";

/** @param {Record<string, string>} table @param {string} key */
const entry = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** @param {string} english @param {Record<string, unknown>} values */
export const t = (english, values = {}) =>
  (entry(words.page, english) ?? english).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A word that no table has, such as a new verb's field, reads as it is written. @param {string} key */
export const word = (key) => entry(words.labels, key) ?? key.replaceAll("-", " ");

/** @param {string} key */
export const label = (key) => capital(word(key));

/** @param {string} verb */
export const verbName = (verb) => capital(entry(words.verbs, verb) ?? verb.replaceAll("-", " "));

/** What a finding's code means, since its message is in English. @param {string} code */
export const faultName = (code) => entry(words.faults, code);

/** What else a player might call it. @param {string} verb */
export const synonyms = (verb) => entry(words.search, verb) ?? "";
