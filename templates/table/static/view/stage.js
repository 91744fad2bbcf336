// The whole view of one frame: the score, the sides, the board, the dice and the log.

/** @import {Kit} from "./kit.js" */
/** @import {Frame, Line, Setting} from "./types.js" */
import { Board } from "./board.js";
import { button, fill, html, set, sideClass } from "./dom.js";
import { piecesIn } from "./film.js";
import { sidePanel } from "./sides.js";
import { trayRows } from "./tray.js";

const FRAMES_RECALLED = 60;

export class Stage {
  score = html("div", "score");
  sides = html("div", "sides");
  tray = html("div", "tray");
  /** This step's lines, in full. */
  latest = set(html("ol", "lines latest"), { "aria-live": "polite" });
  log = set(html("ol", "lines log"), { tabindex: 0 });
  bar = html("header", "bar", this.score);
  desk = html("div", "desk", this.tray, this.latest);

  /** @param {Kit} kit @param {Setting} setting */
  constructor(kit, setting) {
    this.kit = kit;
    this.setting = setting;
    this.board = new Board(kit, setting.board);
    this.closeUp = this.toggle("close-up");
    this.coordinates = this.toggle("with-coordinates");
    const tools = html("div", "tools", this.closeUp, this.coordinates);
    this.arena = html("div", "arena", this.board.element, tools);
    set(this.log, { "aria-label": kit.t("log") });
    const aside = html("div", "aside", this.sides, this.log);
    this.element = html(
      "div",
      "stage",
      this.bar,
      html("div", "middle", this.arena, this.desk),
      aside,
    );
    /** @type {string | null | undefined} */
    this.focus = null;
  }

  /** @param {string} name */
  toggle(name) {
    const flip = () => {
      set(control, { "aria-pressed": `${this.board.element.classList.toggle(name)}` });
      this.board.follow(this.focus ?? "0,0");
    };
    const control = set(button(`tool ${name}`, flip, this.kit.t(name)), {
      "aria-pressed": "false",
    });
    return control;
  }

  /**
   * `secrets` are the running orders and face-down tokens that the viewer may see.
   * @type {(frames: Frame[], at: number, secrets?: {orders?: Record<number, string[]>, known?: Record<string, string>}) => void}
   */
  show(frames, at, { orders = {}, known = {} } = {}) {
    const { kit, setting } = this;
    const [now, before] = [frames[at], frames[at - 1]];
    const isThisRound = now.round === frames.at(-1)?.round;
    this.focus = piecesIn(now).get(now.active ?? "")?.at;
    this.board.draw(now, before, at === frames.length - 1 ? known : {});
    fill(this.score, this.points(now, 0), this.clock(now), this.points(now, 1));
    const panels = [0, 1].map((side) =>
      sidePanel(kit, setting, now, side, isThisRound ? orders[side] : []),
    );
    fill(this.sides, panels);
    const past = frames
      .slice(Math.max(0, at - FRAMES_RECALLED), at + 1)
      .flatMap(({ lines }) => lines);
    const deed = now.roll && past.filter(({ rank }) => rank === "deed").at(-1);
    fill(this.tray, deed && html("p", "deed", kit.runs(deed.runs)), trayRows(kit, now, before));
    fill(
      this.latest,
      now.lines.map((line) => this.line(line)),
    );
    this.showLog(past);
  }

  /** @type {Map<Line, HTMLElement>} */ logged = new Map();

  /**
   * Lines that are there already stay, so that a late round is no slower than the first.
   * @param {Line[]} lines
   */
  showLog(lines) {
    const wanted = new Set(lines);
    for (const [line, item] of this.logged) {
      if (wanted.has(line) && this.logged.has(lines[0])) continue;
      item.remove();
      this.logged.delete(line);
    }
    for (const line of lines.filter((each) => !this.logged.has(each))) {
      this.logged.set(line, this.log.appendChild(this.line(line)));
    }
    this.log.scrollTop = this.log.scrollHeight;
  }

  /** @param {Line} line */
  line({ side, rank, runs }) {
    return html("li", `${sideClass(side)} ${rank ?? ""}`, this.kit.runs(runs));
  }

  /** @type {(now: Frame, side: number) => HTMLElement} */
  points(now, side) {
    const { points, frags } = now[`side${side}`];
    const name = html("span", "team", this.setting.sides[side]);
    const tally = html("span", "tally", name, html("small", "", this.kit.t("frags", { n: frags })));
    const figure = set(html("b", "points", points), { title: this.kit.t("points", { n: points }) });
    return html("div", `scorer ${sideClass(side)}`, tally, figure);
  }

  /** @param {Frame} now */
  clock({ round }) {
    const { rounds, scenario } = this.setting;
    const when = round ? this.kit.t("round-of", { n: round, rounds }) : this.kit.t("set-up");
    return html("div", "clock", html("b", "", when), html("small", "scenario", scenario));
  }
}
