// Playing with a keyboard. A key presses the button that it stands for, so it can do no more.

import { followArrow } from "./arrows.js";
import { actionOf, change, h } from "./dom.js";
import { topLayer } from "./focus.js";

/** @import { Word, Words } from "../model.js" */
/** @import { Tap } from "./taps.js" */

/**
 * The pressed key, by the name that the screen model has for it. A French keyboard has other signs
 * on its digits, and a Russian one other letters, so those keys go by their place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (key === " ") return "space";
  if (/^[a-z0-9?]$/i.test(key)) return key.toLowerCase();
  const place = (/^[ -~]$/.test(key) ? /^Digit(.)$/ : /^(?:Digit|Key)(.)$/).exec(code);
  return (place?.[1] ?? key).toLowerCase();
}

/**
 * The element of the top layer whose `attribute` lists this key.
 * @param {"data-keys" | "data-peek-keys"} attribute
 * @param {string} key
 */
function listing(attribute, key) {
  return topLayer()?.querySelector(`[${attribute}~="${CSS.escape(key)}"]`);
}

/** @type {[string, Word][]} */
const HELP = [
  ["A 2–9 T J Q K", "browser-key-pick"],
  ["⌫", "browser-key-unpick"],
  ["E", "browser-key-empty"],
  ["C", "browser-key-claim"],
  ["↵", "browser-key-play"],
  ["S", "browser-key-skip"],
  ["B", "browser-key-bull"],
  ["X", "browser-key-pass"],
  ["I", "browser-key-fishy"],
  ["P", "browser-key-peek"],
  ["F", "browser-key-hide"],
  ["W", "browser-key-nudge"],
  ["H", "browser-key-story"],
  ["?", "browser-key-rules"],
  ["M", "browser-key-menu"],
];

/** @param {Words} words */
export function keyHelp(words) {
  const rows = HELP.map(([keys, word]) =>
    h("li", { class: "row" }, h("span", {}, words[word]), h("kbd", { dir: "ltr" }, keys)),
  );
  return h(
    "section",
    { class: "with-keyboard" },
    h("h3", {}, words["browser-keys"]),
    h("ul", { class: "box" }, rows),
  );
}

/** @type {string | null} Remembered, since the table may be gone when it is let go. */
let peekingKey = null;

/** @param {string | null} key */
function peek(key) {
  peekingKey = key;
  change(document.body, "data-peeking", key !== null);
}

/**
 * @param {Tap} tap
 * @param {() => void} back
 */
export function watchKeys(tap, back) {
  addEventListener("keydown", (event) => {
    // Autofill sends events that have no key.
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    change(document.body, "data-keyed", true);
    const key = nameOf(event);
    if (key === "escape" && !event.repeat) return back();
    if (key.startsWith("arrow")) return followArrow(event);
    if (event.target instanceof HTMLInputElement) return;
    if (listing("data-peek-keys", key)) return peek(key);
    const onButton = event.target instanceof HTMLButtonElement;
    if (key === "enter" && onButton) return;
    const button = listing("data-keys", key);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    // After a typed rank, Enter means Play again.
    if (onButton && button.matches("[data-repeats]"))
      document.querySelector("h1")?.focus({ preventScroll: true });
    if (!event.repeat) tap(button, actionOf(button));
  });
  // So it does after a click, which therefore leaves the focus where it was.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest(".playing button, .call button"))
      event.preventDefault();
  });
  addEventListener("keyup", (event) => event.key && nameOf(event) === peekingKey && peek(null));
  addEventListener("pointerdown", () => change(document.body, "data-keyed", false));
  addEventListener("blur", () => peek(null));
}
