// One game in the page: sends the player's clicks, plays the frames that follow, and asks again.

/** @import {Frame} from "../view/types.js" */
/** @import {Move, Screen} from "./types.js" */
import { address, ask, toast, whenUnreachableSay } from "../server.js";
import { fill, html, set } from "../view/dom.js";
import { extended, piecesIn } from "../view/film.js";
import { Kit } from "../view/kit.js";
import { Stage } from "../view/stage.js";
import { Aiming } from "./aiming.js";
import { Cards } from "./cards.js";
import { deskOf } from "./desk.js";
import { handsOf } from "./hand.js";
import { Menu } from "./menu.js";
import { Playback } from "./playback.js";
import { SandboxPanel } from "./sandbox.js";

export class Table {
  /** @type {Frame[]} */ frames = [];
  /** @type {Move | null} */ hint = null;
  isBusy = false;
  panel = html("section", "panel");
  hand = html("div", "hands");

  /** @type {(id: string, page: HTMLElement) => Promise<Table | null>} */
  static async open(id, page) {
    /** @type {Screen | null} */
    const screen = await ask(address(`games/${encodeURIComponent(id)}`));
    return screen && new Table(id, screen, page);
  }

  /** @param {string} id @param {Screen} screen @param {HTMLElement} page */
  constructor(id, screen, page) {
    this.path = `games/${encodeURIComponent(id)}`;
    this.screen = screen;
    this.kit = new Kit().add(screen);
    this.stage = new Stage(
      this.kit,
      /** @type {NonNullable<Screen["setting"]>} */ (screen.setting),
    );
    this.cards = new Cards(this);
    this.aiming = new Aiming(this);
    this.playback = new Playback(this);
    this.menu = new Menu(this);
    this.sandbox = screen.sandbox && new SandboxPanel(this);
    this.stage.desk.append(this.panel, this.cards.inFocus, this.hand);
    document.title = `${this.stage.setting.scenario} · hexadome`;
    whenUnreachableSay(this.kit.t("unreachable"));
    fill(page, this.stage.element);
    this.receive(screen);
  }

  get now() {
    return this.frames[this.playback.at];
  }

  /** The question, once the frames that lead to it have been seen. */
  get prompt() {
    return this.playback.isBehind ? null : this.screen.prompt;
  }

  /** @param {string | null | undefined} key */
  piece(key) {
    return piecesIn(this.now).get(key ?? "");
  }

  /** @param {Move} move */
  move(move) {
    const due = this.screen.guide?.move;
    const strays = due?.rest?.some((label, index) => move.rest?.[index] !== label);
    if (due && (strays || due.choose !== move.choose || due.walk !== move.walk)) {
      return toast(this.kit.t("guide-insists"));
    }
    return this.change("move", move);
  }

  /** @type {(what: string, body?: unknown) => Promise<boolean>} */
  async change(what, body = {}) {
    if (this.isBusy) return false;
    this.setBusy(true);
    const { epoch, turn } = this.screen;
    const query = { epoch, turn, frames: this.frames.length };
    /** @type {Screen | null} */
    const screen = await ask(address(`${this.path}/${what}`, query), body);
    if (screen) this.receive(screen);
    this.setBusy(false);
    return Boolean(screen);
  }

  /** Follows what another tab has played, or a card that has been edited. */
  async refresh() {
    const { epoch, turn } = this.screen;
    /** @type {Screen | null} */
    const screen = await ask(address(this.path, { epoch, frames: this.frames.length }));
    if (screen && !this.isBusy && this.screen.turn === turn && screen.turn !== turn) {
      this.receive(screen);
    }
  }

  async showHint() {
    const { turn } = this.screen;
    /** @type {Move | null} */
    const hint = await ask(address(`${this.path}/hint`));
    if (turn !== this.screen.turn) return;
    this.hint = hint;
    this.aiming.reset();
    this.redraw();
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.isBusy = isBusy;
    set(this.stage.element, { "aria-busy": `${isBusy}` });
  }

  /** @param {Screen} screen */
  receive(screen) {
    this.kit.add(screen);
    this.screen = screen;
    this.frames = extended(this.frames.slice(0, screen.start), screen.frames);
    this.hint = screen.guide?.move ?? null;
    this.aiming.reset();
    this.playback.catchUp(screen.start === 0);
    set(this.stage.element, { "data-turn": screen.turn });
  }

  /** Draws the frame that the playback has reached. */
  show() {
    this.stage.show(this.frames, this.playback.at, this.screen);
    this.cards.showPlayed(this.now);
    this.redraw();
  }

  /** Draws all that depends on what the player has selected. */
  redraw() {
    const hadFocus = this.panel.contains(document.activeElement);
    fill(this.panel, deskOf(this));
    fill(this.hand, handsOf(this));
    this.cards.showInFocus(this.aiming.inspected?.piece ?? this.prompt?.subject ?? this.now.active);
    this.aiming.draw();
    this.menu.update();
    if (!this.hint)
      this.panel
        .querySelector(".action:has([aria-expanded=true])")
        ?.scrollIntoView({ block: "nearest" });
    if (hadFocus && !this.panel.contains(document.activeElement)) {
      const kept =
        this.panel.querySelector("[aria-expanded=true]") ?? set(this.panel, { tabindex: -1 });
      /** @type {HTMLElement} */ (kept).focus({ preventScroll: true });
    }
  }
}
