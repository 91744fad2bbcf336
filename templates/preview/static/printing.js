// Ticked cards, which a tab remembers from page to page, and their PDF.

import { post, reasonOf } from "./live.js";

const ticked = new Set(JSON.parse(sessionStorage.getItem("ticked") ?? "[]"));
const one = (selector) => document.querySelector(selector);
const present = () => one("#print").dataset.cards.split(" ").filter((id) => ticked.has(id));

function show() {
  sessionStorage.setItem("ticked", JSON.stringify([...ticked]));
  if (!one("#print")) return;
  for (const box of document.querySelectorAll(".tick")) box.checked = ticked.has(box.value);
  for (const select of document.querySelectorAll("#print select")) {
    select.value = sessionStorage.getItem(select.name) ?? "";
    if (select.selectedIndex < 0) select.value = "";
  }
  const count = present().length;
  one("#untick").hidden = !count;
  one("#download").textContent = count ? `PDF of ${count} ticked` : "PDF of all cards";
  one("#ticks").hidden = Boolean(count);
}

function tick(ids, on) {
  for (const id of ids) on ? ticked.add(id) : ticked.delete(id);
  one("#print-message").textContent = "";
  show();
}

async function download(form) {
  const message = one("#print-message");
  Object.assign(message, { className: "busy", textContent: "Making the PDF" });
  try {
    const cards = present().map((id) => ["card", id]);
    const response = await post("/pdf", [...new FormData(form), ...cards]);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: form.dataset.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    Object.assign(message, { className: "", textContent: "Print it at 100%, not “fit to page”." });
  } catch (error) {
    Object.assign(message, { className: "error", textContent: reasonOf(error) });
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.matches(".tick")) tick([target.value], target.checked);
  if (target.matches("#print select")) sessionStorage.setItem(target.name, target.value);
});
document.addEventListener("click", ({ target }) => {
  if (target.id === "untick") {
    tick([...ticked], false);
    one("#download").focus();
  } else if (target.matches(".tick-all")) {
    const ids = [...target.closest(".shelf").querySelectorAll(".tick")].map((box) => box.value);
    tick(ids, !ids.every((id) => ticked.has(id)));
  }
});
document.addEventListener("submit", (event) => {
  if (event.target.id !== "print") return;
  event.preventDefault();
  download(event.target);
});
document.addEventListener("refreshed", () => {
  if (one("#print-message.error")) one("#print-message").textContent = "";
  show();
});
show();
