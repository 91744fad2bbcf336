// Messages at the foot of the window. Each stays until its cause has gone, or it is closed.

import { h, one } from "./dom.js";
import { reasonOf } from "./server.js";
import { t } from "./words.js";

/**
 * Shows a notice in place of the one with this id. With no message, it takes that one away.
 * @param {string} id
 * @param {string} message
 * @param {import("./dom.js").Children[]} more
 */
export function notify(id, message, ...more) {
  const old = document.getElementById(id);
  if (old?.firstChild?.textContent === message && !more.length) return;
  old?.remove();
  if (message) one("#notices").append(h("div.notice.error", { id }, h("p", {}, message), ...more));
}

/** Does something that the user asked for, and says why if it fails. @param {() => unknown} work */
export async function attempt(work) {
  notify("failure", "");
  try {
    await work();
  } catch (error) {
    const close = h("button", { onclick: () => notify("failure", "") }, t("Close"));
    notify("failure", reasonOf(error), close);
  }
}
