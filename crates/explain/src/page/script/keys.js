// Which keys work a player, and which are left to the page or to a control.

/** @type {Record<string, string | undefined>} The button that each key presses. */
const KEYS = { " ": "play", ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

/**
 * How many pixels of an element's height are on the screen, and how many the screen has. A frame that
 * holds this page may be far taller than the screen, so the window around it decides.
 * @param {Element} element
 */
function sight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const offset = frameElement?.getBoundingClientRect().top ?? 0;
  const screen = frameElement ? parent.innerHeight : innerHeight;
  return { shown: Math.min(bottom + offset, screen) - Math.max(top + offset, 0), screen };
}

/**
 * Whether at least half of a player is on the screen, or it fills half of the screen.
 * @param {Element} player
 */
function isInSight(player) {
  const [{ shown, screen }, { height }] = [sight(player), player.getBoundingClientRect()];
  return height > 0 && shown >= Math.min(height, screen) / 2;
}

/**
 * Sends a key to the player that has the focus, or else to the first one in sight. A list is left
 * Up and Down to choose with.
 * @param {KeyboardEvent} event
 */
function pressKey(event) {
  const { target, key } = event;
  const name = KEYS[key];
  if (!name || !(target instanceof HTMLElement) || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;

  const focused = target.closest(".player");
  if (focused && !isInSight(focused) && (target === focused || sight(target).shown <= 0)) {
    // The reader has scrolled away, so the keys are the page's again.
    if (target.matches("input, select")) event.preventDefault();
    target.blur();
    return;
  }
  if (target.closest("pre, input:not([type=range])")) return;
  if (target.closest(key === " " ? "button, summary" : "input")) return;

  const player = focused ?? [...document.querySelectorAll(".player[data-view]")].find(isInSight);
  if (!player) return;
  const button = part(player, name, HTMLElement);
  if (button.offsetParent || target.matches("select")) event.preventDefault();
  if (button.offsetParent) button.click();
}

/**
 * Takes the focus off a button that a pointer has clicked, or Space would press it again.
 * @param {MouseEvent} event
 */
function releaseButton({ target, detail }) {
  const button = target instanceof Element && target.closest("button");
  if (detail === 0 || !button || button !== document.activeElement) return;
  const player = button.closest(".player");
  if (player instanceof HTMLElement) player.focus({ preventScroll: true });
  else button.blur();
}
