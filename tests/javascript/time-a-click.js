async (button) => {
  const stage = document.querySelector(".stage");
  const answered = new Promise((resolve) =>
    new MutationObserver(resolve).observe(stage, { attributeFilter: ["data-turn"] }),
  );
  const started = performance.now();
  button.click();
  await answered;
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
};
