const box = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
const nothing = /** @type {HTMLElement} */ (document.querySelector("#nothing"));

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const cards = [...document.querySelectorAll("article")].map((card) => ({
  card,
  text: folded(card.textContent),
}));

function filter() {
  const words = folded(box.value).split(/\s+/);
  for (const { card, text } of cards) {
    card.hidden = !words.every((word) => text.includes(word));
  }
  nothing.hidden = cards.some(({ card }) => !card.hidden);
}

box.addEventListener("input", filter);
box.hidden = false;
