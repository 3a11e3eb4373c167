// The sizes that styles cannot work out on the oldest browsers: those that depend on the reader's
// text size, or on the room that a box was given.

import { classes } from "./dom.js";

/** @typedef {(box: HTMLElement, width: number, height: number) => void} Fitting */

/** The reader's text size, in pixels. */
export function rem() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** What sizes.css calls this window. */
export function windowClasses() {
  const [width, height] = [innerWidth / rem(), innerHeight / rem()];
  const [narrow, roomy] = [width <= 17, innerWidth >= 700 && height >= 38];
  return classes(
    narrow && "narrow",
    height <= 44 && "short",
    height <= 26 && "very-short",
    (narrow || height <= 33) && "cramped",
    roomy && "roomy",
    roomy && height >= 56 && height >= width && "upright",
  );
}

/**
 * As in CSS.
 * @param {number} least
 * @param {number} wanted
 * @param {number} most
 */
export function clamp(least, wanted, most) {
  return Math.max(least, Math.min(wanted, most));
}

/**
 * @param {HTMLElement} box
 * @param {Record<string, number>} properties In pixels.
 */
export function setLengths(box, properties) {
  for (const [name, pixels] of Object.entries(properties)) box.style.setProperty(name, `${pixels}px`);
}

/** @type {Map<Element, Fitting>} */
const boxes = new Map();

/** @param {Element} box */
function fitOne(box) {
  boxes.get(box)?.(/** @type {HTMLElement} */ (box), box.clientWidth, box.clientHeight);
}

// It reports after layout and before painting.
const observer = new ResizeObserver((entries) => entries.forEach(({ target }) => fitOne(target)));

/**
 * Gives a `drawn` hook that fits a box's contents to it, at each `refit` and whenever its size changes. The
 * contents must have no say in that size.
 * @param {Fitting} fit
 */
export function fitted(fit) {
  return (/** @type {Element} */ element) => {
    if (!boxes.has(element)) observer.observe(element);
    boxes.set(element, fit);
  };
}

/** Fits every box to what has just been drawn in it, so that cards can fly from their new places at once. */
export function refit() {
  for (const box of boxes.keys()) {
    if (box.isConnected) {
      fitOne(box);
    } else {
      observer.unobserve(box);
      boxes.delete(box);
    }
  }
}
