// Keeps the page like the server's. Only what differs is touched, so focus and scrolling stay.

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
  for (const picture of document.querySelectorAll(".card img")) {
    if (picture.complete && !picture.naturalWidth) picture.src = picture.getAttribute("src");
  }
  document.dispatchEvent(new Event("refreshed"));
}

export async function post(address, fields) {
  const response = await fetch(address, { method: "POST", body: new URLSearchParams(fields) });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function reasonOf(error) {
  return error instanceof TypeError ? STOPPED : error.message.replaceAll("`", "");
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
      if (error.name === "AbortError") continue;
      // Leaving the page fails a request too, so the first failure passes in silence.
      if (failures++) warn(reasonOf(error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function warn(trouble) {
  const notice = document.querySelector("#offline");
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

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // What is marked data-own belongs to a script, and whether details are open to the reader.
  if (old.hasAttribute("data-own") || old.isEqualNode(fresh)) return;
  if (old.matches(".card img") && old.getAttribute("src") !== fresh.getAttribute("src")) glow(old);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  updateChildren(old, fresh);
}

function updateChildren(old, fresh) {
  const wanted = new Set([...fresh.children].map((child) => child.id));
  const named = new Map();
  for (const child of [...old.children].filter((each) => each.id)) {
    if (wanted.has(child.id)) named.set(child.id, child);
    else child.remove();
  }
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const alike = next && !next.id && next.nodeName === child.nodeName ? next : null;
    const twin = child.id ? named.get(child.id) : alike;
    // Moving an element would take the focus from it, so what is in its way goes instead.
    while (twin && next !== twin && !next.id) next = removed(next);
    if (twin && twin === next) next = next.nextSibling;
    else old.insertBefore(twin ?? child, next);
    if (twin) update(twin, child);
  }
  while (next) next = removed(next);
}

// Gives the node that came after it.
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function glow(picture) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  picture.animate({ boxShadow: ["0 0 0 5px #f5b52e", "0 0 0 5px #f5b52e00"] }, 1400);
}
