// Makes an element like another. Only what differs is touched, so focus and scrolling stay.

const HANDLERS = ["click", "input", "change", "keydown", "pointerdown", "pointermove"]
  .concat("dragover", "drop")
  .map((name) => `on${name}`);

/** @param {Node} old @param {Node} fresh */
export function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // Scripts own what is marked data-own, and the user decides whether <details> are open.
  if (old.hasAttribute("data-own")) return;
  if (old.matches(".card img") && old.getAttribute("src") !== fresh.getAttribute("src"))
    highlight(old);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const [held, wanted] = /** @type {any[]} */ ([old, fresh]);
  const { value, checked } = wanted;
  morphChildren(old, fresh);
  if (fresh.ownerDocument !== document) return; // The server's pages have no scripts' state.
  for (const name of HANDLERS) held[name] = wanted[name];
  const isTyping = old === document.activeElement && old.hasAttribute("data-typed");
  if (old.matches("input, select, textarea") && held.value !== value && !isTyping) {
    held.value = value;
  }
  if (old.matches("input")) held.checked = checked;
}

/** @param {Element} old @param {Element} fresh */
export function morphChildren(old, fresh) {
  if (fresh.ownerDocument !== document && old.isEqualNode(fresh)) return;
  const wanted = new Set([...fresh.children].map(idOf));
  const named = new Map();
  for (const child of [...old.children].filter(idOf)) {
    if (wanted.has(idOf(child))) named.set(idOf(child), child);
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
    if (existing) morph(existing, child);
  }
  while (next) next = removed(next);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element && (node.id || node.getAttribute("data-at"))) || "";

/** @param {ChildNode} node @returns the node that came after it */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** @param {Element} picture */
function highlight(picture) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  picture.animate({ boxShadow: ["0 0 0 4px #f5b52e", "0 0 0 4px #f5b52e00"] }, 900);
}
