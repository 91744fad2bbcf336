// Typed access to the page.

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
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches(selector)) handle(event, target);
  });
}

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;
