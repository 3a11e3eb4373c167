// Real Chromium. Each guest is a browser profile of its own, watched for what no test allows:
// a request to anyone but the host, a script error, or a breach of the content security policy.

import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { patched } from "../../page/patch.js";
import { PATIENCE_MS, until } from "./deckhand.js";
import "./fonts.js";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const handheld = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const SMALL_PHONE = handheld(320, 568);
export const PHONE = handheld(390, 664);
export const PHONE_SIDEWAYS = handheld(667, 331);
export const TABLET = handheld(820, 1106);
export const TV = { viewport: { width: 1280, height: 720 } };
export const LAPTOP = { viewport: { width: 1366, height: 720 } };

assert(process.env.CHROMIUM, "Set CHROMIUM to Chromium's path, or run scripts/test web.");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
/** Asserted last: a test's own hook that threw would skip its later ones, and leave their servers running. */
const faultsSeen = [];
after(async () => {
  await browser.close();
  assert.deepEqual(faultsSeen, []);
});

/** Runs in the page. The line is encrypted, so its messages are read where they turn to and from text. */
function reportMessages() {
  const { parse, stringify } = JSON;
  JSON.parse = (text) => {
    if (/^{"type":"frame"/.test(text)) window.noteReceived(text);
    return parse(text);
  };
  JSON.stringify = (value, ...rest) => {
    const text = stringify(value, ...rest);
    if (/^{"(token"|type":"action")/.test(text)) window.noteSent(text);
    return text;
  };
}

/** Runs in the page. It dials no address at which it has not knocked. */
function keepFromOtherApps() {
  const { fetch } = window;
  window.fetch = async (url, options) => {
    if (new URL(url, location.href).host === location.host || (await window.mayFollow())) {
      return fetch(url, options);
    }
    throw new TypeError("Out of reach");
  };
}

export class Guest {
  /** Every frame received, and every hello and action sent, by any tab. */
  frames = [];
  sent = [];
  #faults = [];
  #hosts = new Set();
  #touch;
  #mayFollow = false;

  static async create(test, device = PHONE) {
    const guest = new Guest();
    guest.context = await browser.newContext({ locale: "en-GB", ...device });
    guest.context.setDefaultTimeout(PATIENCE_MS);
    guest.context.on("request", (request) => guest.#checkAddress(request.url()));
    guest.hasTouch = Boolean(device.hasTouch);
    guest.page = await guest.newTab();
    guest.devtools = await guest.context.newCDPSession(guest.page);
    test.after(async () => {
      await guest.context.close();
      faultsSeen.push(...guest.#faults.map((fault) => `${test.name}: ${fault}`));
    });
    return guest;
  }

  async newTab() {
    const page = await this.context.newPage();
    page.on("pageerror", (error) => this.#faults.push(error.stack));
    page.on("console", (message) => {
      const unreachable = /net::ERR_|WebSocket (connection|is closed)|410 \(Gone\)/.test(message.text());
      if (message.type() === "error" && !unreachable) this.#faults.push(message.text());
    });
    page.on("websocket", (socket) => this.#checkAddress(socket.url()));
    let frame = null;
    await page.exposeFunction("noteSent", (text) => void this.sent.push(JSON.parse(text)));
    await page.exposeFunction("noteReceived", (text) => {
      frame = patched(frame, JSON.parse(text).patch);
      this.frames.push(frame);
    });
    await page.exposeFunction("mayFollow", () => this.#mayFollow);
    await page.addInitScript(reportMessages);
    await page.addInitScript(keepFromOtherApps);
    return page;
  }

  #checkAddress(address) {
    const url = new URL(address);
    const isApp = url.hostname === "127.0.0.1" && this.#mayFollow;
    if (!(this.#hosts.has(url.host) || isApp) || url.search) this.#faults.push(`A request to ${address}`);
  }

  /** Lets the page look for its table among the other apps. Otherwise they are out of its reach. */
  mayFollow() {
    this.#mayFollow = true;
  }

  async visit(link, page = this.page) {
    this.#hosts.add(new URL(link).host);
    await page.goto(link);
  }

  async askToPlay(link, name) {
    await this.visit(link);
    await this.page.getByRole("textbox").fill(name);
    await until(() => this.screen.page.home?.name.value);
    await this.tap("play-here");
  }

  get screen() {
    return this.frames.at(-1).screen;
  }

  actions(type) {
    return this.sent.filter((message) => message.action?.type === type).map((message) => message.action);
  }

  control(id) {
    return this.page.locator(`[data-layer]:not([aria-hidden]) [data-control="${id}"]`);
  }

  /** Waits until the control has an action, as a player waits for a button to settle. */
  ready(id) {
    return this.control(id).and(this.page.locator("[data-ready]"));
  }

  async tap(id) {
    await (this.hasTouch ? this.ready(id).tap() : this.ready(id).click());
  }

  /** As on a locked phone, the script stops while the socket stays open. */
  async sleep() {
    await this.devtools.send("Debugger.enable");
    await this.devtools.send("Debugger.pause");
  }

  async wake() {
    await this.devtools.send("Debugger.disable");
  }

  async sees(selector) {
    await this.page.locator(selector).first().waitFor();
  }

  async count(selector) {
    return this.page.locator(selector).count();
  }

  async middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async touchDown(point) {
    this.#touch = point;
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  }

  async touchMove(point) {
    this.#touch = point;
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }

  async touchUp() {
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.#touch] });
  }

  /** Each stack's label, which says its rank and count. */
  hand(page = this.page) {
    return page.locator(".stack").evaluateAll((stacks) => stacks.map((stack) => stack.ariaLabel));
  }

  /** Ends the animations that would end by themselves, so that what is measured stands still. */
  settle() {
    return this.page.evaluate(async () => {
      // Boxes are fitted to their room in the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      for (const animation of document.getAnimations()) {
        const ends = animation.effect.getComputedTiming().endTime < Infinity;
        if (ends && !animation.effect.target.closest(".fuse")) animation.finish();
      }
      await new Promise(requestAnimationFrame);
    });
  }

  async axeViolations() {
    await this.settle();
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({
        preload: false,
        resultTypes: ["violations"],
        rules: { "target-size": { enabled: true } },
      }),
    );
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  }
}

/** A guest who has opened the link and sits in the lobby. */
export async function seated(test, link, name, device) {
  const guest = await Guest.create(test, device);
  await guest.askToPlay(link, name);
  await guest.sees(".lobby");
  return guest;
}
