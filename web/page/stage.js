// The words on the table, and the buttons below them. Where room is short the words scroll, and the buttons never do.

import { classes, h } from "./dom.js";
import { tray } from "./hand.js";
import { button, heading, icon, note, options, phrase, spokenAs } from "./parts.js";

/** @import { Control, Countdown, HunchVerdict, TablePage, Words } from "../model.js" */

/** How far the bar may drift from the core's clock before it is set right. */
const DRIFT_MS = 250;

/**
 * @param {TablePage} table
 * @param {Words} words
 * @param {boolean} live
 */
export function stage({ stage, tray: picked }, words, live) {
  const headline = stage.headline.spans.map((span) => span.text).join("");
  return h(
    "section",
    { key: "stage", class: "stage", tabindex: 0, "aria-label": words["browser-table"] },
    stage.context && h("p", { class: "dim above", "aria-hidden": "true" }, stage.context),
    heading(
      {},
      spokenAs(stage.spoken, h("span", { key: headline, class: "headline" }, phrase(stage.headline))),
    ),
    // A claim keeps the bar's room, so that nothing jumps when the time is up.
    (stage.countdown ?? stage.kind === "claim") &&
      h("div", { class: "fuse" }, stage.countdown && fuse(stage.countdown, live)),
    h(
      "div",
      { class: "lines", "aria-hidden": "true" },
      note("first", stage.lead),
      stage.notes.map((line) => note("dim", line)),
    ),
    stage.hunch_verdict && hunchVerdict(stage.hunch_verdict),
    picked.size === "large" && note(picked.face_up ? "first" : "dim hint", picked.hint),
  );
}

/** @param {HunchVerdict} verdict */
function hunchVerdict({ text, right }) {
  return h("p", { class: classes("hunch-verdict", right && "right") }, right && icon("check"), text);
}

/**
 * @param {string} name
 * @param {Control[]} controls
 */
function pills(name, controls) {
  return controls.length > 0 && h("div", { key: name, class: `pills ${name}` }, controls.map(button));
}

/**
 * @param {TablePage} table
 * @param {Words} words
 */
export function offers({ stage, claims, pass, tray: picked }, words) {
  return h(
    "div",
    { key: "offers", class: "offers" },
    pills("hunches", stage.hunches),
    options(claims),
    picked.size === "large" && tray(picked, words),
    pills("answers", pass ? [pass, ...stage.controls] : stage.controls),
  );
}

/** @type {{ countdown: Countdown, running: boolean, spentMs: number, at: number } | undefined} */
let lit;

/**
 * The bar burns by itself. It is lit anew only when it stops, starts or drifts.
 * @param {Countdown} countdown
 * @param {boolean} live
 */
function fuse(countdown, live) {
  const [at, running] = [performance.now(), countdown.running && live];
  const shownMs = lit ? lit.spentMs + (lit.running ? at - lit.at : 0) : 0;
  // Drawing the same frame again says nothing new about the time.
  const spentMs = lit?.countdown === countdown ? shownMs : countdown.total_ms - countdown.left_ms;
  if (
    lit?.countdown.id !== countdown.id ||
    lit.running !== running ||
    Math.abs(shownMs - spentMs) > DRIFT_MS
  ) {
    lit = { countdown, running, spentMs, at };
  }
  lit.countdown = countdown;
  return h("span", {
    key: `${countdown.id} ${countdown.total_ms} ${lit.at}`,
    class: classes("burning", !running && "paused"),
    "--total": `${countdown.total_ms}ms`,
    "--delay": `${-lit.spentMs}ms`,
  });
}

/** @type {WeakSet<Element>} */
const sighted = new WeakSet();

/** With large text the seats and the stage scroll. Brings each new headline and turn into view, once. */
export function keepInSight() {
  const headline = document.querySelector(".headline");
  if (!headline || sighted.has(headline)) return;
  sighted.add(headline);
  document.querySelector("[data-shape=strip] .turn")?.scrollIntoView({ block: "nearest", inline: "center" });
  headline.parentElement?.scrollIntoView({ block: "nearest" });
}
