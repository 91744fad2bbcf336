"use strict";
// A pack's words only ever go into the page as text nodes.
const byId = (id) => document.getElementById(id);
const replays = JSON.parse(byId("replays").textContent);
const HEXAGON = "20,0 10,-17.3 -10,-17.3 -20,0 -10,17.3 10,17.3";
const MILLISECONDS_A_STEP = 900;
const STEPS_RECALLED = 8;
let replay, steps, step, floor, pieces, timer;

function html(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const sideClass = (side) => (side === null ? "" : `side-${side}`);
const standingAt = ([x, y]) => ({ transform: `translate(${x} ${y})` });

function load(index) {
  replay = replays[index];
  let known = {};
  steps = replay.steps.map((changes) => (known = { ...known, ...changes }));
  const templates = [...document.querySelectorAll("template")];
  const board = templates.find((each) => each.dataset.scenario === replay.scenario);
  floor = svg("g", {});
  pieces = replay.cast.map(pieceFor);
  byId("board").replaceChildren(board.content.cloneNode(true));
  byId("board").firstElementChild.append(floor, ...pieces);
  byId("step").max = steps.length - 1;
  go(0);
}

// The sides differ in shape as well as in colour.
function pieceFor({ name, mark, side }) {
  return svg(
    "g", { class: `piece ${sideClass(side)}` },
    svg("title", {}, name),
    svg("rect", { class: "body", x: -15, y: -15, width: 30, height: 30, rx: side ? 6 : 15 }),
    svg("text", { y: 4 }, mark),
    svg("rect", { class: "wounds", x: -12, y: 10, width: 24, height: 5 }),
    svg("rect", { class: "left", x: -12, y: 10, height: 5 }),
  );
}

function thingFor({ kind, name, at, side, reach }) {
  const attributes = { class: `${kind} ${sideClass(side)} ${reach ? "spread" : ""}`, ...standingAt(at) };
  const title = svg("title", {}, name);
  return kind === "obstacle"
    ? svg("rect", { ...attributes, x: -11, y: -7, width: 22, height: 14 }, title)
    : svg("circle", { ...attributes, r: kind === "minion" ? 9 : 13 + 33 * reach }, title);
}

function drawBoard(now, before) {
  const trails = [];
  pieces.forEach((piece, index) => {
    const { at, damage, health } = now[`c${index}`];
    const from = before[`c${index}`].at;
    piece.style.display = at ? "" : "none";
    piece.classList.toggle("active", now.active === index);
    if (!at) return;
    piece.style.transform = `translate(${at[0]}px, ${at[1]}px)`;
    piece.lastChild.setAttribute("width", 24 * Math.max(0, 1 - damage / health));
    if (from && String(from) !== String(at)) {
      const ends = { x1: from[0], y1: from[1], x2: at[0], y2: at[1] };
      trails.push(svg("line", { class: `trail ${sideClass(replay.cast[index].side)}`, ...ends }));
    }
  });
  for (const [from, to] of now.aims) {
    const ends = { x1: from[0], y1: from[1], x2: to[0], y2: to[1] };
    trails.push(svg("line", { class: "aim", ...ends }), svg("circle", { class: "target", r: 22, ...standingAt(to) }));
  }
  const zone = now.zone.map((at) => svg("polygon", { class: "zone", points: HEXAGON, ...standingAt(at) }));
  floor.replaceChildren(...zone, ...trails, ...now.things.map(thingFor));
}

function rosterOf(now, name, side) {
  const score = `${counted(now.points[side], "point")}, ${counted(now.frags[side], "frag")}`;
  const rows = replay.cast.flatMap((member, index) => {
    if (member.side !== side) return [];
    const { where, damage, health, states } = now[`c${index}`];
    const isIn = where === "board";
    return html(
      "p", now.active === index ? "active" : isIn ? "" : "away",
      html("span", "chip", member.mark),
      html("span", "", member.name, " ", html("small", "", states.join(", "))),
      html("span", "health", isIn ? `${health - damage} / ${health}` : where),
    );
  });
  return html("div", sideClass(side), html("h3", "", `${name}: ${score}`), ...rows);
}

function tell(now, earlier) {
  const lines = (each, tense) => each.lines.map(([side, line]) => html("li", `${sideClass(side)} ${tense}`, line));
  const fresh = lines(now, "now");
  byId("lines").replaceChildren(...earlier.flatMap((each) => lines(each, "past")), ...fresh);
  byId("lines").scrollTop = fresh[0].offsetTop - 8;
}

function go(wanted) {
  step = Math.max(0, Math.min(steps.length - 1, wanted));
  const now = steps[step];
  const isLast = step === steps.length - 1;
  drawBoard(now, steps[Math.max(0, step - 1)]);
  byId("step").value = step;
  byId("moment").textContent = `Round ${now.round} · step ${step + 1} of ${steps.length}`;
  tell(now, steps.slice(Math.max(0, step - STEPS_RECALLED), step));
  byId("sides").replaceChildren(...replay.sides.map((name, side) => rosterOf(now, name, side)));
  byId("back").disabled = step === 0;
  byId("next").disabled = byId("next-round").disabled = isLast;
  if (isLast) pause();
}

function pause() {
  timer = clearInterval(timer);
  byId("play").textContent = "Play";
}

function play() {
  if (step === steps.length - 1) go(0);
  timer = setInterval(() => go(step + 1), MILLISECONDS_A_STEP);
  byId("play").textContent = "Pause";
}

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
byId("step").oninput = (event) => jump(Number(event.target.value));
byId("game").onchange = (event) => {
  pause();
  load(event.target.selectedIndex);
};
document.querySelector(".replay").onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.target.matches("input, select")) jump(step + by);
};
load(byId("game").selectedIndex);
