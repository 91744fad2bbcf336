// Steps through a game that is over.

/** @import {Kit} from "./kit.js" */
/** @import {Frame} from "./types.js" */
import { button, fill, html, set } from "./dom.js";

const MILLISECONDS_A_STEP = 900;

/** @type {(kit: Kit, frames: Frame[], start: number, show: (at: number) => void) => HTMLElement} */
export function scrubber(kit, frames, start, show) {
  const last = frames.length - 1;
  let [at, timer] = [start, 0];
  const slider = set(html("input", ""), { type: "range", max: last, "aria-label": kit.t("step") });
  const moment = html("p", "moment");
  const back = button("back", () => jump(at - 1), `‹ ${kit.t("back")}`);
  const toggle = button("play", () => (timer ? pause() : play()));
  const next = button("next", () => jump(at + 1), `${kit.t("next")} ›`);
  const laterRound = () => frames.findIndex((frame) => frame.round > frames[at].round);
  const round = button(
    "next-round",
    () => jump(laterRound() < 0 ? last : laterRound()),
    `${kit.t("round")} »`,
  );
  const element = html(
    "div",
    "scrubber",
    moment,
    slider,
    html("div", "row", back, toggle, next, round),
  );

  /** @param {number} wanted */
  function go(wanted) {
    at = Math.max(0, Math.min(last, wanted));
    slider.valueAsNumber = at;
    fill(moment, kit.t("step-of", { n: at + 1, steps: last + 1 }));
    back.disabled = at === 0;
    next.disabled = round.disabled = at === last;
    if (at === last) pause();
    show(at);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    fill(toggle, kit.t("play"));
  }

  function play() {
    if (at === last) go(0);
    timer = setInterval(() => (element.isConnected ? go(at + 1) : pause()), MILLISECONDS_A_STEP);
    fill(toggle, kit.t("pause"));
  }

  /** @param {number} wanted */
  function jump(wanted) {
    pause();
    go(wanted);
  }

  slider.oninput = () => jump(slider.valueAsNumber);
  element.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider) jump(at + by);
  };
  jump(start);
  return element;
}
