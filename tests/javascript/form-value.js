async () => JSON.stringify((await import("/static/editor/state.js")).draft.value);
