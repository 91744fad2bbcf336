// The printed cards: as pictures, beside the pointer, in a dialog, and as they are played.

/** @import {Child} from "../view/dom.js" */
/** @import {Frame} from "../view/types.js" */
/** @import {Table} from "./table.js" */
import { address } from "../server.js";
import { fill, html, set } from "../view/dom.js";

export class Cards {
  peek = html("div", "peek");
  inFocus = html("div", "in-focus");
  played = html("div", "played");

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const { element, arena } = table.stage;
    element.append(this.peek);
    arena.append(this.played);
    const named = (/** @type {Event} */ event) =>
      /** @type {HTMLElement | null} */ (
        /** @type {Element} */ (event.target).closest("[data-item], [data-items], .scenario")
      );
    element.addEventListener("pointerover", (event) => {
      const target = /** @type {Element} */ (event.target);
      const { item, piece } = named(event)?.dataset ?? {};
      if (event.pointerType === "mouse" && !target.closest(".board")) this.showPeek(item, piece);
    });
    element.addEventListener("click", (event) => {
      const found = named(event);
      if (!found || found.closest("button")) return;
      const { item, items, piece } = found.dataset;
      if (piece) table.aiming.inspect(piece);
      else this.open(items ? JSON.parse(items) : [item ?? table.screen.scenario]);
    });
  }

  /**
   * Its words stand in for the picture until that has loaded, and for good if it can't be made.
   * @type {(key: string, face?: string) => HTMLElement}
   */
  card(key, face = "front") {
    const { kit, path, screen } = this.table;
    const { name, text, printed } = kit.items[key];
    const words = html("span", "words", html("b", "", name), kit.paragraphs(text));
    if (!printed) return html("span", "note", words);
    const src = address(`${path}/card`, { item: key, face, version: screen.version });
    const picture = set(html("img", ""), { src, alt: "", draggable: "false", decoding: "sync" });
    picture.onerror = () => picture.remove();
    return html("span", "card", words, picture);
  }

  /** @type {(key?: string, piece?: string) => void} */
  showPeek(key, piece) {
    if (this.peek.dataset.key === key) return;
    const face = this.table.piece(piece)?.flipped ? "back" : "front";
    set(fill(this.peek, key && this.card(key, face)), { "data-key": key });
  }

  /** @param {string | null} key */
  showInFocus(key) {
    const piece = this.table.piece(key);
    const card = piece && this.card(piece.item, piece.flipped ? "back" : "front");
    const shown = `${piece?.item} ${piece?.flipped} ${this.table.screen.version}`;
    if (this.inFocus.dataset.shown === shown) return;
    set(fill(this.inFocus, card && set(card, { "data-item": piece.item })), {
      "data-shown": shown,
    });
  }

  /** @param {Frame} frame */
  showPlayed(frame) {
    const key = frame.lines.find((line) => line.card)?.card;
    fill(this.played, key && set(this.card(key), { "data-item": key }));
  }

  /** @type {(keys: string[], ...more: Child[]) => HTMLDialogElement} */
  open(keys, ...more) {
    const sides = (/** @type {string} */ key) =>
      this.table.kit.items[key].reverse ? [this.card(key), this.card(key, "back")] : this.card(key);
    return dialog(
      this.table.kit.t("close"),
      html("div", "spread-out", keys.flatMap(sides)),
      ...more,
    );
  }
}

/**
 * A button of the class `closes` also closes it.
 * @type {(closing: string, ...children: Child[]) => HTMLDialogElement}
 */
export function dialog(closing, ...children) {
  const element = html("dialog", "", ...children, html("button", "closes", closing));
  element.onclose = () => element.remove();
  element.onclick = ({ target }) => {
    if (target === element || /** @type {Element} */ (target).closest(".closes")) element.close();
  };
  document.body.append(element);
  element.showModal();
  return element;
}
