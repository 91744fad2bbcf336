// The Share tab: files that go out of the pack, and those that come in.

import { chooseFile, dialog, form } from "./dialogs.js";
import { h, on } from "./dom.js";
import { settled } from "./drafts.js";
import { refresh } from "./live.js";
import { newPack } from "./new-pack.js";
import { attempt } from "./notices.js";
import { address, post, studio, upload } from "./server.js";
import { t } from "./words.js";

/** @param {HTMLElement} button @param {() => Promise<{id: string, name: string}>} make */
function download(button, make) {
  attempt(async () => {
    button.setAttribute("aria-busy", "true");
    button.closest(".offer")?.setAttribute("data-own", "");
    try {
      await settled();
      const { id, name } = await make();
      h("a", { href: address("/download", { id }), download: name }).click();
    } finally {
      button.removeAttribute("aria-busy");
      button.closest(".offer")?.removeAttribute("data-own");
    }
  });
}

/** Shows what a sheet would change, and makes just those changes. @param {File} file */
async function importSheet(file, prefer = "") {
  await settled();
  const plan = await upload("/import", file, { prefer });
  /** @type {{severity: string, code: string, place: string, message: string, help: string}[]} */
  const findings = plan.findings;
  const said = findings.map(({ severity, place, message, help }) => {
    const text = `${message} ${help.includes("--prefer") ? "" : help}`.replaceAll("`", "");
    return h("p.remark", { class: severity }, h("b", {}, place), " ", text);
  });
  if (plan.lines.length) {
    const changes = h("pre.changes", {}, plan.lines.join("\n"));
    form(t("Import a sheet"), t("Make these changes"), [said, changes], async () => {
      const { isSaved } = await upload("/import", file, { prefer, agreed: plan.token });
      if (!isSaved) throw new Error(t("The pack has changed meanwhile. Import the sheet again."));
      await refresh();
    });
    return;
  }
  const sides = { sheet: t("Keep the sheet’s values"), pack: t("Keep the pack’s values") };
  const ways = Object.entries(sides).map(([side, text]) => {
    const onclick = () => {
      box.close();
      attempt(() => importSheet(file, side));
    };
    return h("button", { onclick }, text);
  });
  const hasConflict = findings.some((each) => each.help.includes("--prefer"));
  const nothing = h("p", {}, t("Nothing was changed."));
  const box = dialog(t("Import a sheet"), "", said, nothing, hasConflict && h("footer", {}, ways));
}

on("click", "#export, #share, #check", (_, button) =>
  download(button, () => post(`/${button.id}`)),
);
on("click", "#diff", async (_, button) => {
  const file = await chooseFile(".zip");
  if (file) download(button, () => upload("/diff", file));
});
on("click", "#import", () =>
  attempt(async () => {
    const file = await chooseFile(".xlsx,.ods,.xls,.csv");
    if (file) await importSheet(file);
  }),
);
on("click", "#copy-pack", () => newPack(studio().pack));
