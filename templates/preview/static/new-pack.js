// The dialog that starts a pack.

import { form, textField } from "./dialogs.js";
import { address, post } from "./server.js";
import { t } from "./words.js";

/** @param {string} source the pack to copy, if any */
export function newPack(source = "") {
  const fields = [
    textField(t("The pack’s name"), { name: "name", required: true, value: t("My pack") }),
    !source &&
      textField(t("Its first character’s name"), { name: "character", value: t("Rookie") }),
    textField(t("Your name, for the credits"), { name: "author" }),
  ];
  form(t("New pack"), t("Create"), fields, async (values) => {
    location.href = address("/", await post("/new-pack", { ...values, source }));
  });
}
