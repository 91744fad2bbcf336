// Starts and stops a playtest, and applies what it suggests. Its progress comes with the page.

import { on, one } from "./dom.js";
import { settled } from "./drafts.js";
import { post, reasonOf } from "./server.js";

/** @param {string} route @param {Record<string, unknown>} asked */
async function send(route, asked) {
  const message = one("#playtest-message");
  const item = /** @type {HTMLInputElement} */ (one("#playtest-form [name=item]")).value;
  message.textContent = "";
  try {
    await settled();
    await post(route, { item, ...asked });
  } catch (error) {
    message.textContent = reasonOf(error);
  }
}

on("submit", "#playtest-form", (event, form) => {
  event.preventDefault();
  const values = new FormData(/** @type {HTMLFormElement} */ (form), event.submitter);
  const asked = { games: Number(values.get("games")) || null, suggest: values.has("suggest") };
  send(form.getAttribute("action") ?? "", asked);
});
on("click", "#playtest .apply", (_, { dataset }) => {
  send("/playtest/apply", { character: dataset.character, number: Number(dataset.number) });
});
