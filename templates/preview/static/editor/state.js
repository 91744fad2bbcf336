// The item in the form: its value, what the server has said of it, and what is open.

import { Draft } from "../drafts.js";
import { post, studio } from "../server.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {{text?: string, style?: string, icon?: string, die?: string}} Run */
/**
 * @typedef {object} Note
 * @property {Path} path
 * @property {string[][]} either fields that exclude each other
 * @property {{field: string, runs: Run[]}[]} [sentence]
 * @property {Record<string, string[]>} [unfit] by field, the words that don't fit here
 */

const { pack, file } = studio();

export const view = {
  /** @type {Map<string, Note>} */
  notes: new Map(),
  /** The path of the step whose fields are shown. @type {Path | null} */
  step: null,
  /** The pool whose dice are shown. */
  pool: "",
  /** The texts that are shown in every language. @type {Set<string>} */
  translated: new Set(),
  show() {},
};

export const draft = new Draft(
  { route: "/value", pack, item: file.key, base: file.value, value: file.value },
  () => view.show(),
);

/** @param {Path} path */
export const keyOf = (path) => path.join(".");

/** @param {Path} path @param {Path} start */
export const isUnder = (path, start) => start.every((step, at) => `${path[at]}` === `${step}`);

/** @param {Path} path @returns {any} */
export const valueAt = (path, root = draft.value) => path.reduce((held, at) => held?.[at], root);

/** Makes one change of several edits. @param {(value: any) => void} edit */
export function change(edit, gesture = "", isTyping = false) {
  const value = structuredClone(draft.value);
  edit(value);
  draft.set(value, gesture, isTyping);
}

/** With `undefined`, takes the field or entry out. @param {any} root @param {Path} path @param {any} value */
export function put(root, path, value) {
  const last = path[path.length - 1];
  let holder = root;
  for (const [at, step] of path.slice(0, -1).entries()) {
    holder[step] ??= typeof path[at + 1] === "number" ? [] : {};
    // A picture is only its file's name until it has details.
    if (typeof holder[step] === "string") holder[step] = { file: holder[step] };
    holder = holder[step];
  }
  if (value !== undefined) holder[last] = value;
  else if (Array.isArray(holder)) holder.splice(Number(last), 1);
  else delete holder[last];
}

/** @param {Path} path @param {any} value */
export const set = (path, value) => change((root) => put(root, path, value));

/** As `set`, for typing or dragging, which is undone as one. @param {Path} path @param {any} value */
export const type = (path, value) => change((root) => put(root, path, value), keyOf(path), true);

/**
 * A list or a map that is left empty goes, unless it is required.
 * @param {Path} path of an entry
 * @param {boolean} isRequired
 */
export function removeEntry(path, isRequired) {
  closeStepIn(path.slice(0, -1));
  change((root) => {
    const holder = path.slice(0, -1);
    put(root, path, undefined);
    if (!isRequired && !Object.keys(valueAt(holder, root)).length) put(root, holder, undefined);
  });
}

/** @param {Path} path of an entry of a list @param {number} by */
export function moveEntry(path, by) {
  const [list, at] = [path.slice(0, -1), Number(path[path.length - 1])];
  closeStepIn(list);
  change((root) => valueAt(list, root).splice(at + by, 0, ...valueAt(list, root).splice(at, 1)));
}

/** @param {string} about @param {Record<string, unknown>} more */
export const ask = (about, more = {}) =>
  post("/ask", { item: file.key, value: draft.value, about, ...more });

/** Moves the focus into a field, once it is on the page. @param {Path} path */
export function focusOn(path) {
  const field = document.querySelector(`[data-at="${CSS.escape(keyOf(path))}"]`);
  const controls = field?.querySelectorAll(".control :is(input, select, button), .phrase") ?? [];
  const control = [...controls].find((each) => each.matches("input, select")) ?? controls[0];
  if (control instanceof HTMLElement) control.focus();
  if (control instanceof HTMLInputElement) control.select();
}

/** The open step's place may change with the list's entries. @param {Path} list */
function closeStepIn(list) {
  if (view.step && isUnder(view.step, list)) view.step = null;
}
