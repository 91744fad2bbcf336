// Ticked cards, which a tab remembers from page to page, and the dialog that shows their sheets.

import { dialog } from "./dialogs.js";
import { all, h, on, one } from "./dom.js";
import { settled } from "./drafts.js";
import { kitFields } from "./kit.js";
import { onRefresh } from "./live.js";
import { attempt } from "./notices.js";
import { address, post, reasonOf, studio } from "./server.js";
import { t } from "./words.js";

const STORED = `ticked ${studio().pack}`;
const ticked = new Set(JSON.parse(sessionStorage.getItem(STORED) ?? "[]"));

/** @param {"cards" | "here"} which */
const cardIds = (which) => (one("#print-options").dataset[which] ?? "").split(" ").filter(Boolean);
const present = () => cardIds("cards").filter((id) => ticked.has(id));

function show() {
  sessionStorage.setItem(STORED, JSON.stringify([...ticked]));
  for (const box of all(".tick", HTMLInputElement)) box.checked = ticked.has(box.value);
  const n = present().length;
  const button = one("#print");
  if (button) button.textContent = n ? t("Print {n} ticked…", { n }) : t("Print…");
}

/** @param {string[]} ids @param {boolean} isTicked */
function tick(ids, isTicked) {
  for (const id of ids) isTicked ? ticked.add(id) : ticked.delete(id);
  show();
}

/** @typedef {{name: string, route: string, asked: () => object, fields?: HTMLElement}} Subject */

/** @returns {Promise<Subject[]>} */
async function subjects() {
  /** @param {string} name @param {string[]} cards */
  const ofCards = (name, cards) => ({ name, route: "/pdf", asked: () => ({ cards }) });
  const [chosen, here] = [present(), cardIds("here")];
  const documents = {
    "tokens.pdf": t("Tokens and standees"),
    "reference.pdf": t("The reference"),
    "learn-to-play.pdf": t("Learn to play"),
    "scenarios.pdf": t("The scenarios"),
    "missions.pdf": t("The missions"),
  };
  return [
    ...(chosen.length ? [ofCards(t("The ticked cards"), chosen)] : []),
    ...(here.length ? [ofCards(t("The cards on this page"), here)] : []),
    ofCards(t("All the pack’s cards"), []),
    { name: t("A kit: all that one game needs"), route: "/kit", ...(await kitFields()) },
    ...Object.entries(documents).map(([document, name]) => {
      return { name, route: "/document", asked: () => ({ document }) };
    }),
  ];
}

async function openDialog() {
  const offered = await subjects();
  const what = /** @type {HTMLSelectElement} */ (
    h(
      "select",
      {},
      offered.map(({ name }) => h("option", {}, name)),
    )
  );
  if (studio().item?.key.startsWith("teams/")) {
    what.selectedIndex = offered.findIndex((each) => each.fields);
  }
  const saved = /** @type {HTMLTemplateElement} */ (one("#print-options")).content.cloneNode(true);
  const options = h("div.print-options", {}, h("label", {}, t("What to print"), what), saved);
  const selects = all("select[name]", HTMLSelectElement, options);
  for (const select of selects) {
    select.value = localStorage.getItem(select.name) ?? "";
    if (select.selectedIndex < 0) select.value = "";
  }
  options.append(...offered.flatMap((each) => each.fields ?? []));
  const sheets = h("div.sheets");
  const message = h("p", { id: "print-message", role: "status" });
  const download = h("a.strong", { id: "download", hidden: true }, t("Download the PDF"));
  let latest = 0;

  async function showSheets() {
    const [turn, subject] = [++latest, offered[what.selectedIndex]];
    for (const { fields } of offered) if (fields) fields.hidden = fields !== subject.fields;
    for (const select of selects) localStorage.setItem(select.name, select.value);
    const chosen = selects.filter((each) => each.value).map((each) => [each.name, each.value]);
    Object.assign(message, { className: "busy", textContent: t("Laying out the sheets") });
    download.hidden = true;
    sheets.replaceChildren();
    try {
      await settled();
      const asked = { ...subject.asked(), options: Object.fromEntries(chosen) };
      const { id, name, pages } = await post(subject.route, asked);
      if (turn !== latest) return;
      sheets.replaceChildren(...Array.from({ length: pages }, (_, page) => sheet(id, page)));
      Object.assign(download, {
        hidden: false,
        href: address("/download", { id }),
        download: name,
      });
      const advice = t("Pages: {pages}. Print at 100%, not “fit to page”.", { pages });
      Object.assign(message, { className: "", textContent: advice });
    } catch (error) {
      if (turn === latest)
        Object.assign(message, { className: "error", textContent: reasonOf(error) });
    }
  }
  options.addEventListener("change", showSheets);
  dialog(t("Print"), "wide", options, sheets, h("footer", {}, message, download));
  showSheets();
}

/** @param {string} id @param {number} page */
function sheet(id, page) {
  const src = address("/sheet", { id, page: `${page}` });
  const name = t("Page {n}", { n: page + 1 });
  return h("figure", {}, h("img", { loading: "lazy", src, alt: name }), h("p.quiet", {}, name));
}

on("change", ".tick", (_, target) => {
  const box = /** @type {HTMLInputElement} */ (target);
  tick([box.value], box.checked);
});
on("click", ".tick-all", (_, button) => {
  const boxes = all(".tick", HTMLInputElement, button.closest(".section") ?? button);
  const ids = boxes.map((box) => box.value);
  tick(ids, !ids.every((id) => ticked.has(id)));
});
on("click", "#print", () => attempt(openDialog));
onRefresh(show);
show();
