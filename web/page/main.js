// Draws each frame that the host sends, and hands back the action of whatever is tapped.

import { Wakefulness } from "./awake.js";
import { ClosedLayers, catchBack, watchBack } from "./back.js";
import { perform } from "./cues.js";
import { actionOf, change, draw } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { watchKeys } from "./keys.js";
import { layers } from "./layers.js";
import { Link } from "./link.js";
import { remember, typedName } from "./memory.js";
import { noteName } from "./name.js";
import { page } from "./pages.js";
import { refit, windowClasses } from "./sizes.js";
import { fetchSoundsFrom, needsTap, watchForSound } from "./sounds.js";
import { keepInSight } from "./stage.js";
import { enlargeFor } from "./table-screen.js";
import { watchTaps } from "./taps.js";

/** @import { Action, Frame, Screen } from "../model.js" */

const LONG_OFFLINE_MS = 20_000;
const APP_OPENING_MS = 2000;
/** A host that is there answers well within this. */
const RETRY_MS = 2500;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const appName = document.title;
/** @type {Pick<import("./pages.js").Local, "longOffline" | "triedApp" | "retry">} */
const local = { longOffline: false, triedApp: false, retry: null };
/** @type {Screen | null} */
let screen = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let offlineTimer;

const wakefulness = new Wakefulness(redraw);
const closedLayers = new ClosedLayers();
const link = new Link({ frame: show, meanwhile, lost, offered: redraw });

/**
 * @param {Frame} frame
 * @param {string} address Where it came from.
 */
function show(frame, address) {
  fetchSoundsFrom(address);
  sendName();
  closedLayers.tell(link);
  screen = frame.screen;
  clearTimeout(offlineTimer);
  local.longOffline = false;
  if (local.retry === "failed") local.retry = null;
  wakefulness.want(frame.wants.stay_awake);
  redraw();
  perform(frame);
  remember("choices", JSON.stringify(frame.choices));
  if (screen.back) catchBack();
}

/** @param {Frame} frame From an app that does not have the table. */
function meanwhile(frame) {
  screen ??= frame.screen;
  redraw();
}

function lost() {
  if (link.state === "ended") wakefulness.want(false);
  clearTimeout(offlineTimer);
  offlineTimer = setTimeout(() => {
    local.longOffline = true;
    redraw();
  }, LONG_OFFLINE_MS);
  redraw();
}

function redraw() {
  if (!screen) return;
  const asksForTap =
    screen.table_screen !== null && ((screen.table_screen.sounds && needsTap()) || wakefulness.isRefused);
  const now = {
    ...local,
    asksForTap,
    link: link.state,
    offer: link.offer,
    awakeTip: wakefulness.tip(screen),
  };
  const left = closedLayers.without(screen);
  const sketches = [page(left, now), ...layers(left, now)];
  change(document.documentElement, "lang", screen.language);
  change(document.documentElement, "dir", screen.right_to_left ? "rtl" : "ltr");
  change(app, "data-link", link.state);
  change(app, "class", screen.table_screen ? "" : windowClasses());
  keepingFocus(() => draw(app, sketches));
  enlargeFor(app, screen.table_screen !== null);
  refit();
  keepInSight();
  // A tab in the background still shows whose turn it is.
  document.title = (document.hidden && app.querySelector(".headline")?.textContent) || appName;
}

/** @type {import("./taps.js").Tap} */
function tap(element, action) {
  if (element.dataset["control"] === "try-again") return tryAgain();
  if (element.dataset["candidate"]) return link.accept(element.dataset["candidate"]);
  sendName();
  const waiting = Number(element.dataset["pending"] ?? 0);
  if (!action || (waiting > 0 && !element.hasAttribute("data-repeats"))) return;
  element.dataset["pending"] = String(waiting + 1);
  send(action, () => {
    const left = Number(element.dataset["pending"]) - 1;
    if (left > 0) element.dataset["pending"] = String(left);
    else delete element.dataset["pending"];
  });
}

function tryAgain() {
  if (local.retry === "running") return;
  local.retry = "running";
  link.restart();
  redraw();
  setTimeout(() => {
    local.retry = link.state === "ended" ? "failed" : null;
    redraw();
  }, RETRY_MS);
}

function sendName() {
  if (noteName()) link.send(typedName());
}

/**
 * @param {Action} action
 * @param {() => void} [settled]
 */
function send(action, settled) {
  link.send(action, settled);
  if (!screen || link.state === "live") return;
  closedLayers.close(screen, action);
  redraw();
}

function goBack() {
  const back = screen && link.state !== "ended" && closedLayers.without(screen).back;
  if (back) send(back);
  return Boolean(back);
}

watchTaps(tap);
watchKeys(tap, goBack);
watchBack(goBack);
watchForSound(redraw);
document.addEventListener("visibilitychange", redraw);
addEventListener("resize", redraw);

app.addEventListener("input", sendName);
app.addEventListener("change", sendName);

app.addEventListener("keydown", (event) => {
  if (!(event.target instanceof HTMLInputElement) || event.key !== "Enter" || event.isComposing) return;
  const best = app.querySelector(".home .choices .primary");
  if (best instanceof HTMLElement) tap(best, actionOf(best));
});

app.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLAnchorElement)) return;
  setTimeout(() => {
    // A page cannot ask whether an app is installed, but it is hidden when one opens.
    local.triedApp = !document.hidden;
    redraw();
  }, APP_OPENING_MS);
});
