// Talks to the server, and tells the player when it refuses or has gone.

import { fill } from "./view/dom.js";

const asked = new URLSearchParams(location.search).get("lang");
if (asked) localStorage.setItem("table-language", asked);
export const language = localStorage.getItem("table-language") ?? navigator.language.slice(0, 2);
let [timer, unreachable] = [0, "hexadome is not running. Start it again: the game is saved."];

/** @param {string} words */
export function whenUnreachableSay(words) {
  unreachable = words;
}

/** @param {(Node | string)[]} words */
export function toast(...words) {
  const element = fill(/** @type {HTMLElement} */ (document.getElementById("toast")), words);
  element.hidden = false;
  clearTimeout(timer);
  const hide = () => Object.assign(element, { hidden: true });
  element.onclick = hide;
  timer = setTimeout(hide, 3000 + 60 * element.textContent.length);
}

/** @type {(path: string, query?: Record<string, string | number> | string[][]) => string} */
export function address(path, query = {}) {
  const pairs = Array.isArray(query) ? query : Object.entries(query);
  const strings = pairs.map(([name, value]) => [`${name}`, `${value}`]);
  return `${path}?${new URLSearchParams([...strings, ["lang", language]])}`;
}

/**
 * A GET or, with a body, a POST. Gives null after a failure, which it has reported.
 * @type {<T>(url: string, body?: unknown) => Promise<T | null>}
 */
export async function ask(url, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  try {
    const response = await fetch(url, body === undefined ? {} : { method: "POST", body: sent });
    if (response.ok) return await response.json();
    toast(await response.text());
  } catch {
    toast(unreachable);
  }
  return null;
}

/** @param {{id: string} | null} table */
export function goTo(table) {
  if (table) location.assign(`?game=${table.id}`);
}
