async () => {
  const ready = () => document.querySelector(".stage:not([aria-busy=true]) .panel .stack");
  while (!ready()) await new Promise((resume) => setTimeout(resume, 15));
  document.querySelector(".playback .skip")?.click();
  const each = (selector, attribute) =>
    [...document.querySelectorAll(selector)].map((element) => element.getAttribute(attribute));
  const selectors = (selector, attribute) =>
    each(selector, attribute).map((value) => `${selector}[${attribute}=${JSON.stringify(value)}]`);
  const isAiming = document.querySelector("[aria-expanded=true]");
  return {
    topic: document.querySelector(".ending") ? "ending" : (ready().dataset.topic ?? "cover"),
    refusal: document.querySelector("#toast:not([hidden])")?.textContent ?? null,
    order: selectors("[data-order]", "data-order"),
    hexes: each(".spot[data-lit]", "data-lit"),
    targets: isAiming ? each(".ring[data-lit]", "data-lit") : [],
    buttons: [
      ...selectors(".panel [data-label]", "data-label"),
      ...selectors(".usable [aria-expanded=false]", "data-action"),
      ...[".reveal", ".hold"].filter((selector) => document.querySelector(selector)),
    ],
  };
};
