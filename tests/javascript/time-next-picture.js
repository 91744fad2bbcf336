(picture) => {
  window.shown = new Promise((done) => picture.addEventListener("load", () => done(Date.now())));
};
