// What happens once: a buzz, a sound, a spoken sentence, cards in flight.

import { hasBeenTouched, play, speak } from "./sounds.js";

/** @import { Cue, Frame, Haptic } from "../model.js" */

/** @type {Record<Haptic, number[]>} Milliseconds on, off, on. */
const BUZZES = {
  pick: [8],
  your_turn: [40, 60, 40],
  nudge: [90, 60, 90, 60, 90],
  call: [140],
  refused: [20, 40, 20],
};

const SENTENCES_KEPT = 6;
const MOST_IN_FLIGHT = 30;
/** A flight may begin a few frames late. */
const LANDING_MS = 100;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Frame} frame */
export function perform({ cues, screen }) {
  for (const cue of cues) performOne(cue, screen.language);
}

/** @param {number[]} pattern */
function buzz(pattern) {
  if (hasBeenTouched()) navigator.vibrate?.(pattern);
}

/**
 * @param {Cue} cue
 * @param {string} language
 */
function performOne(cue, language) {
  switch (cue.type) {
    case "feel":
      if (cue.haptic === "your_turn" || cue.haptic === "nudge") beckon();
      return buzz(BUZZES[cue.haptic]);
    case "rhythm": {
      if (cue.urgent) beckon();
      const pattern = [];
      for (const pulse of cue.pulses) pattern.push(pulse.after_ms, pulse.length_ms);
      return buzz(pattern.slice(1));
    }
    case "speak":
      return speak(cue.text, language);
    case "hear":
      return void play(cue.sound);
    case "announce":
      return announce(cue.text);
    case "slide":
    case "sweep": {
      const seat = document.querySelector(`[data-seat="${cue.seat}"]`);
      const middle = document.querySelector(".scatter");
      return cue.type === "slide" ? fly(seat, middle, cue, 1) : fly(middle, seat, cue, -1);
    }
  }
}

/** A muted iPhone neither sounds nor buzzes for a page, so the edge of the screen lights up. */
function beckon() {
  const opacity = reducedMotion.matches ? [1, 1] : [0, 1, 0.3, 1, 0.3, 1, 0];
  document.getElementById("beacon")?.animate({ opacity }, 2400);
}

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("spoken");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.childElementCount > SENTENCES_KEPT) log.firstElementChild?.remove();
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

/**
 * @param {Element | null} from
 * @param {Element | null} to
 * @param {{ count: number, flight_ms: number, gap_ms: number }} flight
 * @param {1 | -1} growth Cards grow on their way to the middle, and shrink on their way to a seat.
 */
function fly(from, to, { count, flight_ms: duration, gap_ms }, growth) {
  const sky = document.getElementById("flights");
  if (!from || !to || !sky || reducedMotion.matches || document.hidden) return;
  const [start, end] = [centre(from), centre(to)];
  // At the deal each seat has a flight of its own, and they leave one after another.
  const ahead = sky.childElementCount;
  const cards = Math.min(count, MOST_IN_FLIGHT - ahead);
  for (let place = 0; place < cards; place++) {
    const card = sky.appendChild(Object.assign(document.createElement("span"), { className: "back" }));
    const turn = ((place * 23) % 40) - 20;
    const delay = place * gap_ms + ahead * 25;
    card.animate(
      {
        transform: [
          `${start} scale(${0.7 - 0.3 * growth})`,
          `${end} scale(${0.7 + 0.3 * growth}) rotate(${turn}deg)`,
        ],
        opacity: [0, 1, 1, 1, 0],
      },
      { duration, delay, easing: "ease-out", fill: "both" },
    );
    setTimeout(() => card.remove(), delay + duration + LANDING_MS);
  }
}
