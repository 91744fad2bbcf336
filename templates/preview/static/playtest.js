// Starts and stops a playtest. Its progress comes with the page.

import { post, reasonOf } from "./live.js";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "playtest-form") return;
  event.preventDefault();
  const message = document.querySelector("#playtest-message");
  message.textContent = "";
  try {
    await post(form.getAttribute("action"), new FormData(form));
  } catch (error) {
    message.textContent = reasonOf(error);
  }
});
