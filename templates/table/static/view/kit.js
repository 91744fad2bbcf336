// The words, icons, dice and tokens that the server has sent, and text that has them in it.

/** @import {Die, Item, Run, Supplies} from "./types.js" */
import { drawing, html, set, sideClass, svg } from "./dom.js";

export class Kit {
  /** @type {Record<string, string>} */ words = {};
  /** @type {Record<string, string>} */ icons = {};
  /** @type {Record<string, Die>} */ dice = {};
  /** @type {Record<string, Item>} */ items = {};

  /** @param {Supplies} supplies */
  add(supplies) {
    for (const shelf of /** @type {const} */ (["words", "icons", "dice", "items"])) {
      Object.assign(this[shelf], supplies[shelf]);
    }
    return this;
  }

  /** @type {(key: string, args?: Record<string, string | number>) => string} */
  t(key, args = {}) {
    const words = (args.n === 1 && this.words[`${key}-one`]) || this.words[key] || key;
    return words.replace(/\{([a-z]+)\}/g, (_, name) => `${args[name]}`);
  }

  /** @type {(name: string, classes?: string) => Element} */
  icon(name, classes = "") {
    const icon = drawing(this.icons[name] ?? "").firstElementChild ?? svg("svg", {});
    const label = this.words[`icon-${name}`] ?? name;
    return set(icon, { class: `icon ${classes}`, role: "img", "aria-label": label });
  }

  /**
   * With no `face`, a die that is yet to be rolled. Symbols that are not `left` have been spent.
   * @type {(id: string | null, face?: string[], left?: string[]) => HTMLElement}
   */
  die(id, face, left = face) {
    const die = this.dice[id ?? ""];
    const unspent = [...(left ?? [])];
    const symbols = face?.map((symbol) => {
      const isLeft = unspent.includes(symbol) && unspent.splice(unspent.indexOf(symbol), 1);
      return this.icon(symbol, isLeft ? "" : "spent");
    });
    const classes = face ? `die face symbols-${Math.min(face.length, 4)}` : "die";
    const element = html("span", `${classes} ${die ? "" : "fixed"}`, symbols ?? die?.letter);
    if (die) Object.assign(element.style, { backgroundColor: die.colour, color: die.ink });
    return set(element, { title: die?.name, "data-letter": face && die?.letter });
  }

  /** @type {(key: string) => SVGElement} */
  crest(key) {
    const paths = (this.items[key].crest ?? []).map(([fill, d]) => svg("path", { d, fill }));
    return svg("svg", { viewBox: "-50 -50 100 100", class: "crest" }, paths);
  }

  /** @type {(key: string, blue?: boolean) => SVGElement | undefined} */
  glyph(key, blue) {
    const markup = this.items[key]?.glyphs?.[Number(Boolean(blue))];
    return markup
      ? svg("svg", { viewBox: "0 0 100 100", class: "icon" }, drawing(markup))
      : undefined;
  }

  /** @type {(key: string, blue: boolean) => HTMLElement} */
  token(key, blue) {
    const token = html(
      "span",
      `token ${blue ? "blue" : "red"}`,
      this.glyph(key, blue),
      this.items[key].name,
    );
    return set(token, { "data-item": key, title: this.t(blue ? "token-blue" : "token-red") });
  }

  /** @type {(runs: Run[]) => (Node | string)[]} */
  runs(runs) {
    return runs.map((run) => {
      if (typeof run === "string") return run;
      if (run.icon) return this.icon(run.icon);
      if (run.die !== undefined) return this.die(run.die, run.face);
      if (run.token) return this.token(run.token, Boolean(run.blue));
      if (run.hex) return html("span", "hex-name", run.hex);
      if (run.br !== undefined) return html("span", "break", run.br && `${run.br} `);
      return set(html("b", `name ${sideClass(run.side)}`, run.name), {
        "data-item": run.item && run.item in this.items && run.item,
      });
    });
  }

  /** @type {(paragraphs: Run[][] | undefined) => HTMLElement[]} */
  paragraphs(paragraphs) {
    return (paragraphs ?? []).map((runs) => html("span", "paragraph", this.runs(runs)));
  }
}
