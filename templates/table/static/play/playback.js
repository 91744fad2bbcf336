// Shows the frames that follow a click one by one, so that the other side's turn can be followed.

/** @import {Frame} from "../view/types.js" */
/** @import {Table} from "./table.js" */
import { button, html } from "../view/dom.js";

export const PACES = ["watch", "step", "skip"];
const MILLISECONDS = { own: 320, theirs: 750, dice: 700, card: 900, line: 160 };

export class Playback {
  at = 0;
  timer = 0;
  isPaused = false;
  pace = localStorage.getItem("table-pace") ?? PACES[0];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get isBehind() {
    return this.at < this.table.frames.length - 1;
  }

  /** @param {string} pace */
  setPace(pace) {
    this.pace = pace;
    localStorage.setItem("table-pace", pace);
  }

  /** @param {boolean} atOnce */
  catchUp(atOnce) {
    this.isPaused = this.pace === "step";
    this.goTo(atOnce || this.pace === "skip" ? Infinity : this.at + 1);
  }

  /** @param {number} wanted */
  goTo(wanted) {
    clearTimeout(this.timer);
    this.at = Math.min(wanted, this.table.frames.length - 1);
    const frame = this.table.now;
    const waits = this.isPaused && !this.isOwn(frame);
    if (this.isBehind && !waits) {
      this.timer = setTimeout(() => this.goTo(this.at + 1), this.timeFor(frame));
    }
    this.table.show();
  }

  /** @param {Frame} frame */
  isOwn(frame) {
    const { screen, stage } = this.table;
    const side = stage.setting.seats[screen.viewer ?? -1]?.side;
    return frame.lines.every((line) => line.side === side || line.side === null) && !frame.roll;
  }

  /** @param {Frame} frame */
  timeFor(frame) {
    const extras = [
      frame.roll ? MILLISECONDS.dice : 0,
      frame.lines.some((line) => line.card) ? MILLISECONDS.card : 0,
      MILLISECONDS.line * Math.min(8, frame.lines.length - 1),
    ];
    const base = this.isOwn(frame) || !frame.round ? MILLISECONDS.own : MILLISECONDS.theirs;
    return extras.reduce((sum, each) => sum + each, base);
  }

  controls() {
    const { kit } = this.table;
    const toggle = () => {
      this.isPaused = !this.isPaused;
      this.goTo(this.at + (this.isPaused ? 0 : 1));
    };
    return html(
      "div",
      "row playback",
      button("", toggle, kit.t(this.isPaused ? "play" : "pause")),
      button(this.isPaused ? "primary" : "", () => this.goTo(this.at + 1), `${kit.t("next")} ›`),
      button("skip", () => this.goTo(Infinity), `${kit.t("skip")} »`),
    );
  }
}
