// Keeps the page in step with the server. Only what differs is touched, so focus and scrolling stay.

import { all, one } from "./dom.js";

const RETRY_MS = 1000;
const STOPPED =
  "The preview has stopped, so this page is out of date. Run hexadome serve again, and it resumes.";

let latest = 0;

export async function refresh() {
  const turn = ++latest;
  const response = await fetch(location.href);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  if (turn !== latest) return;
  const fresh = new DOMParser().parseFromString(text, "text/html");
  document.title = fresh.title;
  update(document.body, fresh.body);
  // A picture that was asked for while the server was away is asked for again.
  for (const picture of all(".card img", HTMLImageElement)) {
    if (picture.complete && !picture.naturalWidth) picture.setAttribute("src", picture.src);
  }
  document.dispatchEvent(new Event("refreshed"));
}

/** @param {HTMLFormElement} form @param {string[][]} more */
export async function post(form, more = []) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const body = new URLSearchParams([...fields, ...more]);
  const response = await fetch(form.action, { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {unknown} error */
export function reasonOf(error) {
  // fetch throws a TypeError when it can't connect.
  if (error instanceof TypeError) return STOPPED;
  return (error instanceof Error ? error.message : String(error)).replaceAll("`", "");
}

export async function follow() {
  let failures = 0;
  for (;;) {
    // A browser allows six connections to one server, so a hidden tab must not hold one.
    while (document.hidden) await visibilityChange();
    try {
      if (failures || document.body.dataset.unfinished || (await hasChanged())) await refresh();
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
  const notice = one("#offline");
  if (notice.textContent === trouble) return;
  Object.assign(notice, { hidden: !trouble, textContent: trouble });
  document.documentElement.classList.toggle("offline", Boolean(trouble));
}

async function hasChanged() {
  const waiting = new AbortController();
  const giveUp = () => waiting.abort();
  document.addEventListener("visibilitychange", giveUp);
  try {
    const address = `/changes?after=${document.body.dataset.revision}`;
    const response = await fetch(address, { signal: waiting.signal });
    return (await response.text()) !== "no";
  } finally {
    document.removeEventListener("visibilitychange", giveUp);
  }
}

function visibilityChange() {
  return new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // Scripts own what is marked data-own, and the user decides whether <details> are open.
  if (old.hasAttribute("data-own") || old.isEqualNode(fresh)) return;
  if (old.matches(".card img") && old.getAttribute("src") !== fresh.getAttribute("src"))
    highlight(old);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  updateChildren(old, fresh);
}

/** @param {Element} old @param {Element} fresh */
function updateChildren(old, fresh) {
  const wanted = new Set([...fresh.children].map((child) => child.id));
  const named = new Map();
  for (const child of [...old.children].filter((each) => each.id)) {
    if (wanted.has(child.id)) named.set(child.id, child);
    else child.remove();
  }
  /** @type {ChildNode | null} */
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const alike = next && !idOf(next) && next.nodeName === child.nodeName ? next : null;
    const existing = idOf(child) ? named.get(idOf(child)) : alike;
    // Moving an element would take the focus from it, so what is in its way goes instead.
    while (existing && next && next !== existing && !idOf(next)) next = removed(next);
    if (next && existing === next) next = next.nextSibling;
    else old.insertBefore(existing ?? child, next);
    if (existing) update(existing, child);
  }
  while (next) next = removed(next);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/** @param {ChildNode} node @returns the node that came after it */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** @param {Element} picture */
function highlight(picture) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  picture.animate({ boxShadow: ["0 0 0 5px #f5b52e", "0 0 0 5px #f5b52e00"] }, 1400);
}
