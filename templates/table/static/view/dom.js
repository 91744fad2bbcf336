// Builds elements. A pack's words only ever go into the page as text nodes.

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Leaf[] | Leaf[][]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */

/** @type {<E extends Element>(element: E, ...children: Child[]) => E} */
export function fill(element, ...children) {
  const given = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(...given.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/** @type {<E extends Element>(element: E, attributes: Attributes) => E} */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return element;
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, classes: string, ...children: Child[]) => HTMLElementTagNameMap[K]} */
export function html(tag, classes, ...children) {
  return fill(set(document.createElement(tag), { class: classes || null }), ...children);
}

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/** @type {(classes: string, onclick: () => unknown, ...children: Child[]) => HTMLButtonElement} */
export function button(classes, onclick, ...children) {
  return Object.assign(html("button", classes, ...children), { type: "button", onclick });
}

/** @type {(choices: [string, string][], value: string, onchange: (value: string) => unknown) => HTMLSelectElement} */
export function select(choices, value, onchange) {
  const options = choices.map(([id, name]) => new Option(name, id, false, id === value));
  const menu = html("select", "", options);
  menu.onchange = () => onchange(menu.value);
  return menu;
}

/**
 * For the server's own drawings, in which any words are escaped.
 * @type {(markup: string) => SVGElement}
 */
export function drawing(markup) {
  return Object.assign(svg("g", {}), { innerHTML: markup });
}

/** @type {(side: number | null | undefined) => string} */
export const sideClass = (side) => (typeof side === "number" ? `side-${side}` : "");
