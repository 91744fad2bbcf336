// Keeps the page in step with the server.

import { all } from "./dom.js";
import { morph } from "./morph.js";
import { notify } from "./notices.js";
import { address, reasonOf } from "./server.js";

const RETRY_MS = 1000;

let latest = 0;
/** @type {Promise<void>} */
let refreshing = Promise.resolve();

/** Listeners to `refreshed` are told when the page was asked for. */
export function refresh() {
  refreshing = fetchPage(++latest);
  return refreshing;
}

/** @param {number} turn @returns {Promise<void>} */
async function fetchPage(turn) {
  const asked = performance.now();
  const response = await fetch(location.href);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  if (turn !== latest) return refreshing;
  const fresh = new DOMParser().parseFromString(text, "text/html");
  // Asked for now, the large card is drawn first, and while the page is updated.
  new Image().src = fresh.querySelector(".card.large img")?.getAttribute("src") ?? "";
  document.title = fresh.title;
  morph(document.body, fresh.body);
  // A picture that was asked for while the server was away is asked for again.
  for (const picture of all(".card img", HTMLImageElement)) {
    if (picture.complete && !picture.naturalWidth) picture.setAttribute("src", picture.src);
  }
  document.dispatchEvent(new CustomEvent("refreshed", { detail: asked }));
}

/** @param {(asked: number) => void} listener */
export function onRefresh(listener) {
  document.addEventListener("refreshed", (event) => {
    listener(/** @type {CustomEvent<number>} */ (event).detail);
  });
}

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** A save refreshes the page itself, so `follow` need not. @param {Promise<unknown>} save */
export function whileSaving(save) {
  saving = save.catch(() => {});
}

export async function follow() {
  let failures = 0;
  for (;;) {
    // A browser allows six connections to one server, so a hidden tab must not hold one.
    while (document.hidden) await visibilityChange();
    try {
      const { revision, unfinished } = document.body.dataset;
      if (failures || unfinished || (await hasChanged())) {
        await saving;
        if (failures || revision === document.body.dataset.revision) await refresh();
      }
      failures = 0;
      warn("");
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") continue;
      // Leaving the page fails a request too, so the first failure passes in silence.
      if (failures++) warn(reasonOf(error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} trouble */
function warn(trouble) {
  notify("offline", trouble);
  document.documentElement.classList.toggle("offline", Boolean(trouble));
}

async function hasChanged() {
  const waiting = new AbortController();
  const giveUp = () => waiting.abort();
  document.addEventListener("visibilitychange", giveUp);
  try {
    const url = address("/changes", { after: document.body.dataset.revision ?? "" });
    const response = await fetch(url, { signal: waiting.signal });
    return (await response.text()) !== "no";
  } finally {
    document.removeEventListener("visibilitychange", giveUp);
  }
}

function visibilityChange() {
  return new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));
}
