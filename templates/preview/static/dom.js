// Typed access to the page, and a way to build elements in which text is only ever text.

/**
 * An element that the page is known to have.
 * @param {string} selector
 */
export const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T[]}
 */
export const all = (selector, kind, within = document) =>
  [...within.querySelectorAll(selector)].flatMap((each) => (each instanceof kind ? [each] : []));

/**
 * Listens on the document, since a refresh may replace any element.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(event: DocumentEventMap[K], target: HTMLElement) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    if (target) handle(event, /** @type {HTMLElement} */ (target));
  });
}

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[] | (Child | Child[])[]} Children */

const SVG = new Set(["svg", "circle", "path"]);

/**
 * `h("button.plain", {onclick}, "Text")`. Handlers, `value` and `checked` are set as properties.
 * @param {string} name a tag and its classes
 * @param {Record<string, any>} attributes
 * @param {Children[]} children
 * @returns {HTMLElement}
 */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = /** @type {HTMLElement} */ (
    SVG.has(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag)
  );
  const present = children.flat(2).filter((child) => child || child === 0);
  element.append(...present.map((child) => (child instanceof Node ? child : String(child))));
  if (tag === "button") element.setAttribute("type", "button");
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on") || key === "value" || key === "checked") {
      Object.assign(element, { [key]: value });
    } else if (key === "class") classes.push(...(value || "").split(" "));
    else if (value || value === 0) element.setAttribute(key, value === true ? "" : value);
  }
  if (classes.some(Boolean)) element.classList.add(...classes.filter(Boolean));
  return element;
}
