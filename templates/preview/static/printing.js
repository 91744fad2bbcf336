// Ticked cards, which a tab remembers from page to page, and their PDF.

import { all, on, one } from "./dom.js";
import { post, reasonOf } from "./live.js";

const ticked = new Set(JSON.parse(sessionStorage.getItem("ticked") ?? "[]"));
const present = () => (one("#print").dataset.cards ?? "").split(" ").filter((id) => ticked.has(id));

function show() {
  sessionStorage.setItem("ticked", JSON.stringify([...ticked]));
  if (!one("#print")) return;
  for (const box of all(".tick", HTMLInputElement)) box.checked = ticked.has(box.value);
  for (const select of all("#print select", HTMLSelectElement)) {
    select.value = sessionStorage.getItem(select.name) ?? "";
    if (select.selectedIndex < 0) select.value = "";
  }
  const count = present().length;
  one("#untick").hidden = !count;
  one("#download").textContent = count ? `PDF of ${count} ticked` : "PDF of all cards";
  one("#ticks").hidden = Boolean(count);
}

/** @param {string[]} ids @param {boolean} isTicked */
function tick(ids, isTicked) {
  for (const id of ids) isTicked ? ticked.add(id) : ticked.delete(id);
  one("#print-message").textContent = "";
  show();
}

/** @param {HTMLFormElement} form */
async function download(form) {
  const message = one("#print-message");
  Object.assign(message, { className: "busy", textContent: "Making the PDF" });
  try {
    const cards = present().map((id) => ["card", id]);
    const response = await post(form, cards);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: form.dataset.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    Object.assign(message, { className: "", textContent: "Print it at 100%, not “fit to page”." });
  } catch (error) {
    Object.assign(message, { className: "error", textContent: reasonOf(error) });
  }
}

on("change", ".tick", (_, target) => {
  const box = /** @type {HTMLInputElement} */ (target);
  tick([box.value], box.checked);
});
on("change", "#print select", (_, target) => {
  const { name, value } = /** @type {HTMLSelectElement} */ (target);
  sessionStorage.setItem(name, value);
});
on("click", "#untick", () => {
  tick([...ticked], false);
  one("#download").focus();
});
on("click", ".tick-all", (_, button) => {
  const boxes = all(".tick", HTMLInputElement, button.closest(".section") ?? button);
  const ids = boxes.map((box) => box.value);
  tick(ids, !ids.every((id) => ticked.has(id)));
});
on("submit", "#print", (event, form) => {
  event.preventDefault();
  download(/** @type {HTMLFormElement} */ (form));
});
document.addEventListener("refreshed", () => {
  if (one("#print-message.error")) one("#print-message").textContent = "";
  show();
});
show();
