// Steps through a replay. The page holds the drawings; this only copies and places them.
// A pack's words only ever go into the page as text nodes.

/**
 * The data is written by web/reports/replay_steps.py.
 * @typedef {[number, number]} Point
 * @typedef {{at: Point | null, where: string, damage: number, health: number, states: string[]}} Status
 * @typedef {{
 *   lines: [number | null, string][], round: number, points: number[], frags: number[],
 *   active: number | null, zone: Point[], tokens: [number, Point][], aims: [Point, Point][],
 *   [character: `c${number}`]: Status,
 * }} Step
 * @typedef {{name: string, initials: string, side: number}} Member
 * @typedef {{scenario: string, sides: string[], cast: Member[], steps: Partial<Step>[]}} Replay
 */

const MILLISECONDS_A_STEP = 900;
const STEPS_RECALLED = 8;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (byId("step"));
const menu = /** @type {HTMLSelectElement} */ (byId("game"));
const floor = svg("g", {});
/** @type {Replay[]} */
const replays = JSON.parse(byId("replays").textContent);
/** @type {Step[]} */
let steps;
/** @type {Record<"zone" | "token" | "piece", SVGElement[]>} */
let shapes;
let replay = replays[0];
let step = 0;
let timer = 0;

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function html(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @type {(shape: SVGElement, at: Point) => SVGElement} */
function copyAt(shape, [x, y]) {
  const copy = document.importNode(shape, true);
  copy.setAttribute("transform", `translate(${x} ${y})`);
  return copy;
}

/** @type {(className: string, from: Point, to: Point) => SVGElement} */
const line = (className, [x1, y1], [x2, y2]) => svg("line", { class: className, x1, y1, x2, y2 });
/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @type {(side: number | null) => string} */
const sideClass = (side) => (side === null ? "" : `side-${side}`);

function load() {
  replay = replays[menu.selectedIndex];
  const known = /** @type {Step} */ ({});
  steps = replay.steps.map((changes) => ({ ...Object.assign(known, changes) }));
  const templates = [...document.querySelectorAll("template")];
  const [board] = templates.filter((each) => each.dataset.scenario === replay.scenario);
  const pieces = templates.filter((each) => each.matches(".pieces"))[menu.selectedIndex];
  const groups = [...document.importNode(pieces.content, true).querySelectorAll("g")];
  const named = (/** @type {string} */ name) => groups.filter((g) => g.classList.contains(name));
  shapes = { zone: named("zone"), token: named("token"), piece: named("piece") };
  byId("board").replaceChildren(board.content.cloneNode(true));
  byId("board").children[0].append(floor, ...shapes.piece);
  slider.max = `${steps.length - 1}`;
  jump(0);
}

/** @type {(now: Step, before: Step) => void} */
function drawBoard(now, before) {
  floor.replaceChildren(...now.zone.map((at) => copyAt(shapes.zone[0], at)));
  for (const [index, piece] of shapes.piece.entries()) {
    const { at, damage, health } = now[`c${index}`];
    const from = before[`c${index}`].at;
    piece.style.display = at ? "" : "none";
    piece.classList.toggle("active", now.active === index);
    if (!at) continue;
    piece.style.transform = `translate(${at[0]}px, ${at[1]}px)`;
    piece.querySelector(".left")?.setAttribute("width", `${24 * Math.max(0, 1 - damage / health)}`);
    if (from && String(from) !== String(at)) {
      floor.append(line(`trail ${sideClass(replay.cast[index].side)}`, from, at));
    }
  }
  for (const [from, to] of now.aims) {
    floor.append(line("aim", from, to), copyAt(svg("circle", { class: "target", r: 22 }), to));
  }
  floor.append(...now.tokens.map(([index, at]) => copyAt(shapes.token[index], at)));
}

/** @type {(now: Step, name: string, side: number) => HTMLElement} */
function rosterOf(now, name, side) {
  const score = `${counted(now.points[side], "point")}, ${counted(now.frags[side], "frag")}`;
  const rows = replay.cast.flatMap((member, index) => {
    if (member.side !== side) return [];
    const { where, damage, health, states } = now[`c${index}`];
    const isIn = where === "board";
    return html(
      "p",
      now.active === index ? "active" : isIn ? "" : "away",
      html("span", "chip", member.initials),
      html("span", "", member.name, " ", html("small", "", states.join(", "))),
      html("span", "health", isIn ? `${health - damage} / ${health}` : where),
    );
  });
  return html("div", sideClass(side), html("h3", "", `${name}: ${score}`), ...rows);
}

/** @type {(now: Step, earlier: Step[]) => void} */
function showLog(now, earlier) {
  /** @type {(each: Step, tense: string) => HTMLElement[]} */
  const lines = (each, tense) =>
    each.lines.map(([side, text]) => html("li", `${sideClass(side)} ${tense}`, text));
  const fresh = lines(now, "now");
  byId("lines").replaceChildren(...earlier.flatMap((each) => lines(each, "past")), ...fresh);
  byId("lines").scrollTop = fresh[0].offsetTop - 8;
}

/** @param {number} wanted */
function go(wanted) {
  step = Math.max(0, Math.min(steps.length - 1, wanted));
  const now = steps[step];
  const isLast = step === steps.length - 1;
  drawBoard(now, steps[Math.max(0, step - 1)]);
  slider.valueAsNumber = step;
  byId("moment").textContent = `Round ${now.round} · step ${step + 1} of ${steps.length}`;
  showLog(now, steps.slice(Math.max(0, step - STEPS_RECALLED), step));
  byId("sides").replaceChildren(...replay.sides.map((name, side) => rosterOf(now, name, side)));
  byId("back").toggleAttribute("disabled", step === 0);
  for (const id of ["next", "next-round"]) byId(id).toggleAttribute("disabled", isLast);
  if (isLast) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function play() {
  if (step === steps.length - 1) go(0);
  timer = setInterval(() => go(step + 1), MILLISECONDS_A_STEP);
  byId("play").textContent = "Pause";
}

/** @param {number} wanted */
function jump(wanted) {
  pause();
  go(wanted);
}

byId("back").onclick = () => jump(step - 1);
byId("next").onclick = () => jump(step + 1);
byId("next-round").onclick = () => {
  const next = steps.findIndex((each) => each.round > steps[step].round);
  jump(next < 0 ? Infinity : next);
};
byId("play").onclick = () => (timer ? pause() : play());
slider.oninput = () => jump(slider.valueAsNumber);
menu.onchange = load;
byId("player").onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== slider && event.target !== menu) jump(step + by);
};
load();
