// Starts and stops a playtest. Its progress comes with the page.

import { on, one } from "./dom.js";
import { post, reasonOf } from "./live.js";

on("submit", "#playtest-form", async (event, form) => {
  event.preventDefault();
  const message = one("#playtest-message");
  message.textContent = "";
  try {
    await post(/** @type {HTMLFormElement} */ (form));
  } catch (error) {
    message.textContent = reasonOf(error);
  }
});
