// Taking text away from the page: to the clipboard, or to a file.

import { show } from "./page.js";

/** A browser reads the file some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

// KakaoTalk's browser ignores `download`, and gives no sign of that. The styles hide the buttons.
document.body.classList.toggle("no-downloads", /KAKAOTALK/i.test(navigator.userAgent));

/**
 * @param {string} text
 * @param {Element} status Where to say how it went.
 */
export async function copy(text, status) {
  try {
    await navigator.clipboard.writeText(text);
    show(status, "site-copied");
  } catch {
    show(status, "site-not-copied");
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  // Given a type of text, some browsers add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
