// Says what a roll's chances are, and how a target stands: its distance, sight and cover.

/** @import {Child} from "../view/dom.js" */
/** @import {Kit} from "../view/kit.js" */
/** @import {Aim, Odds} from "./types.js" */
import { html, set } from "../view/dom.js";

/** @type {(kit: Kit, odds: Odds | null | undefined, success?: string) => Child} */
export function oddsLine(kit, odds, success = "odds-success") {
  if (!odds) return null;
  const [own, opposing] = odds.pools.map((pool) => (pool.length ? kit.runs(pool) : ["–"]));
  const { damage, frag, back } = odds;
  const figures = [
    html("b", "", kit.t(damage === undefined ? success : "odds-hit", { n: odds.success })),
    damage !== undefined &&
      kit.t("odds-damage", { damage: damage.toLocaleString(document.documentElement.lang) }),
    frag && kit.t("odds-frag", { n: frag }),
    back && kit.t("odds-back", { n: back }),
  ].filter(Boolean);
  const pools = html("span", "pools", own, opposing && [` ${kit.t("against")} `, ...opposing]);
  const line = html(
    "span",
    "odds",
    pools,
    figures.map((each) => html("span", "", each)),
  );
  return set(line, { title: kit.t("odds-note") });
}

/** @type {(kit: Kit, aim: Aim) => HTMLElement} */
export function aimLine(kit, aim) {
  if (aim.why) return html("span", "why", kit.runs(aim.why));
  const facts = [
    kit.t("distance", { n: aim.distance ?? 0 }),
    aim.limited && kit.t("limited-sight"),
    aim.cover && kit.t("in-cover"),
  ];
  return html(
    "span",
    "stand",
    html("small", "", facts.filter(Boolean).join(" · ")),
    oddsLine(kit, aim.odds),
  );
}
