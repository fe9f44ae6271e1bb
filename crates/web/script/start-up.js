// This stands in the page itself, to say so if the other scripts cannot load or start.
(() => {
  const WAIT_MILLISECONDS = 30000;
  const giveUp = () => document.documentElement.classList.add("not-started");
  // The failure of a download does not bubble.
  addEventListener("error", giveUp, true);
  addEventListener("unhandledrejection", giveUp);
  setTimeout(giveUp, WAIT_MILLISECONDS);
})();
