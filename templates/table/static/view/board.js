// The printed board, with one frame's pieces, tokens, markers and scoring zone on it.

/** @import {Attributes} from "./dom.js" */
/** @import {Kit} from "./kit.js" */
/** @import {Frame, Ground, Setting} from "./types.js" */
import { drawing, fill, html, set, sideClass, svg } from "./dom.js";
import { piecesIn } from "./film.js";
import { standee } from "./standees.js";

const HEXAGON = "M20 0L10 17.32H-10L-20 0L-10 -17.32H10Z";
const HEX_WIDTH = 34.64;

export class Board {
  floor = svg("g", {});
  /** What a player may click, and the way that a walk would take. */
  underlay = svg("g", {});
  figures = svg("g", {});
  badges = svg("g", {});
  overlay = svg("g", {});
  /** @type {Map<string, SVGElement>} */ drawn = new Map();

  /** @param {Kit} kit @param {Setting["board"]} art */
  constructor(kit, art) {
    this.kit = kit;
    this.hexes = art.hexes;
    const names = Object.entries(art.hexes).map(([hex, [x, y]]) =>
      svg("text", { x, y: y + 14.5, class: art.blocked.includes(hex) ? "on-dark" : null }, hex),
    );
    const cells = Object.keys(art.hexes).map((hex) => this.hexagon(hex, { "data-hex": hex }));
    const [left, top, width, height] = art.box;
    const [x, y] = [width / 2 - 1, height / 2 + 8];
    const corners = [
      [0, -y],
      [x, -y / 2],
      [x, y / 2],
      [0, y],
      [-x, y / 2],
      [-x, -y / 2],
    ];
    this.picture = svg(
      "svg",
      {
        viewBox: `${left - 4} ${top - 14} ${width + 8} ${height + 28}`,
        class: "board",
        role: "group",
      },
      svg("polygon", { class: "rim", points: corners.join(" ") }),
      set(drawing(art.shapes), { class: "printed" }),
      [this.floor, this.underlay, svg("g", { class: "coordinates" }, names)],
      [this.figures, this.badges, this.overlay, svg("g", { class: "cells" }, cells)],
    );
    this.element = html("div", "viewport", this.picture);
  }

  /** @type {(hex: string, attributes: Attributes, scale?: number) => SVGElement} */
  hexagon(hex, attributes, scale = 1) {
    const transform = `translate(${this.hexes[hex]}) scale(${scale})`;
    return svg("path", { d: HEXAGON, transform, ...attributes });
  }

  /** @type {(hex: string, classes: string, ...children: SVGElement[]) => SVGElement} */
  on(hex, classes, ...children) {
    return svg("g", { class: classes, transform: `translate(${this.hexes[hex]})` }, children);
  }

  /** @type {(hex: string, classes: string) => SVGElement} */
  ring(hex, classes) {
    return this.on(
      hex,
      `ring ${classes}`,
      svg("rect", { x: -16, y: -18, width: 32, height: 36, rx: 5 }),
    );
  }

  /** @type {(hexes: string[], classes: string) => SVGElement} */
  line(hexes, classes) {
    return svg("polyline", {
      class: classes,
      points: hexes.map((hex) => this.hexes[hex]).join(" "),
    });
  }

  /**
   * `known` names the face-down tokens that the viewer has put there.
   * @type {(now: Frame, before?: Frame, known?: Record<string, string>) => void}
   */
  draw(now, before, known = {}) {
    const [pieces, earlier] = [piecesIn(now), before ? piecesIn(before) : new Map()];
    const taken = new Set([...pieces.values()].map((piece) => piece.at));
    // The owner sees its tokens while it is still putting the rest.
    const fresh = Object.keys(known).filter((hex) => !now.ground.some(({ at }) => at === hex));
    const ground = [...now.ground, ...fresh.map((at) => ({ item: null, at, turned: false }))];
    const floor = [
      ...now.burnt.map((hex) => this.hexagon(hex, { class: "burnt" })),
      ...now.zone.map((hex) => this.hexagon(hex, { class: "scoring" }, 0.96)),
      ...ground.map((token) => this.on(token.at, "ground", this.token(token, known))),
    ];
    const rings = [];
    // Whatever a piece would hide is shown again at its foot.
    const badges = ground
      .filter((token) => taken.has(token.at))
      .map((token) => this.on(token.at, "underfoot", this.token(token, known, true)));
    for (const [index, [hex, holder]] of now.markers.entries()) {
      const classes = `marker ${sideClass(holder)} ${taken.has(hex) ? "aside" : ""}`;
      const diamond = svg("path", { d: "M0 -17L17 0L0 17L-17 0Z" });
      badges.push(this.on(hex, classes, svg("g", {}, diamond, svg("text", { y: 6 }, index + 1))));
    }
    for (const key of this.drawn.keys()) if (!pieces.has(key)) this.drawn.get(key)?.remove();
    for (const [key, piece] of pieces) {
      const figure = this.drawn.get(key) ?? svg("g", { "data-piece": key });
      const was = earlier.get(key);
      this.drawn.set(key, figure);
      if (was?.at && piece.where === "infirmary")
        badges.push(this.on(was.at, "burst", svg("text", {}, "✕")));
      if (!piece.at) {
        figure.remove();
        continue;
      }
      const [x, y] = this.hexes[piece.at];
      figure.style.transform = `translate(${x}px, ${y}px)`;
      set(fill(figure, standee(this.kit, piece)), { class: "piece", "data-at": piece.at });
      if (!figure.parentNode) this.figures.append(figure);
      if (now.active === key) rings.push(this.ring(piece.at, "active"));
      if (was?.at && was.at !== piece.at) {
        floor.push(this.line([was.at, piece.at], `trail ${sideClass(piece.side)}`));
      }
      const lost = was?.at ? piece.damage - was.damage : 0;
      const change = svg("text", {}, lost > 0 ? `−${lost}` : `+${-lost}`);
      if (lost) badges.push(this.on(piece.at, lost > 0 ? "burst" : "burst healed", change));
    }
    const [from, to] = (now.aim ?? []).map((key) => pieces.get(key)?.at ?? earlier.get(key)?.at);
    if (from && to && from !== to) {
      floor.push(this.line([from, to], "aim"));
      rings.push(this.ring(to, "target"));
    }
    fill(this.floor, floor);
    fill(this.badges, rings, badges);
    this.follow(pieces.get(now.active ?? "")?.at);
  }

  /** @type {(token: Ground, known: Record<string, string>, isSmall?: boolean) => SVGElement} */
  token({ item, at, turned, side }, known, isSmall = false) {
    const art = this.kit.items[item ?? known[at]];
    const reach = item && !isSmall && art.reach && HEX_WIDTH * (art.reach + 0.5);
    const name = (art?.name ?? (at in known ? this.kit.t("decoy") : "?")).slice(0, isSmall ? 1 : 7);
    return svg(
      "g",
      { class: `${turned ? "turned" : ""} ${item ? "" : `face-down ${sideClass(side)}`}` },
      reach ? svg("circle", { class: "spread", r: reach }) : null,
      item ? drawing(art.shapes ?? "") : svg("circle", { r: 15 }),
      !(item && (art.glyphs || art.blocked)) &&
        svg("text", { y: isSmall ? 8 : 3, class: name.length > 1 ? null : "initial" }, name),
    );
  }

  /**
   * In a close-up, keeps a hex in the middle.
   * @param {string | null | undefined} hex
   */
  follow(hex) {
    const cell = hex && this.picture.querySelector(`[data-hex="${hex}"]`);
    if (!cell || !this.element.classList.contains("close-up")) return;
    const [box, view] = [cell.getBoundingClientRect(), this.element.getBoundingClientRect()];
    const left = box.x + box.width / 2 - view.x - view.width / 2;
    const top = box.y + box.height / 2 - view.y - view.height / 2;
    this.element.scrollBy({ left, top, behavior: "smooth" });
  }
}
