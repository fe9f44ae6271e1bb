// Working the controls of the player in one of the explainer's pages.

/**
 * What the visitor has chosen in a player. Each is empty until they have.
 * @typedef {{view: string, speed: string, changed: () => void}} Settings
 */

const REPLAY_MILLISECONDS = 2500;

/**
 * The page's player, once its own script has set it up.
 * @param {Document} page
 * @returns {Promise<Element>}
 */
function playerOf(page) {
  return new Promise((resolve) => {
    const player = page.querySelector(".player");
    if (!player) return;
    if (player.hasAttribute("data-view")) return resolve(player);
    new MutationObserver(() => resolve(player)).observe(player, { attributeFilter: ["data-view"] });
  });
}

/**
 * Makes the same choices again, as far as this player has them, and notes new ones in `settings`.
 * @param {Document} page
 * @param {Settings} settings
 */
export async function keepSettings(page, settings) {
  const player = await playerOf(page);
  const views = [...player.querySelectorAll("button")].filter((it) => it.matches(".views *"));
  const speed = [...player.querySelectorAll("select")].find((it) => it.dataset.part === "speed");
  views.find((button) => button.value === settings.view)?.click();
  if (speed && [...speed.options].some((option) => option.value === settings.speed)) {
    speed.value = settings.speed;
    speed.dispatchEvent(new Event("change"));
  }

  for (const button of views) {
    button.addEventListener("click", () => {
      settings.view = button.value;
      settings.changed();
    });
  }
  speed?.addEventListener("change", () => {
    settings.speed = speed.value;
    settings.changed();
  });
}

/**
 * Presses Play, and again after each end if it is to repeat, until the visitor works the player.
 * @param {Document} page
 * @param {"once" | "repeat"} playing
 */
export async function autoplay(page, playing) {
  const player = await playerOf(page);
  const press = () => {
    const button = player.querySelector("[data-part=play]");
    // A view that is one still picture hides the controls.
    if (button?.getClientRects().length) button.dispatchEvent(new MouseEvent("click"));
  };
  press();
  if (playing === "once") return;

  let timer = 0;
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    if (!player.matches(".is-playing")) timer = window.setTimeout(press, REPLAY_MILLISECONDS);
  });
  observer.observe(player, { attributeFilter: ["class"] });
  const leave = () => {
    observer.disconnect();
    clearTimeout(timer);
  };
  page.addEventListener("pointerdown", leave, true);
  page.addEventListener("keydown", leave, true);
}
