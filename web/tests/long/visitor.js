// Real Chromium on a machine of the test LAN, which cli/tests/lan/visitor.rs drives. Each line of input
// is a command below, as a JSON array with its arguments, and gets one line of JSON once it is done.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const PATIENCE_MS = 120_000;
const FLAGS = ["--disable-gpu", "--disable-background-networking", "--no-proxy-server"];
const MODEL = readFileSync(new URL("../../model.d.ts", import.meta.url), "utf8");
const SOUNDS = /export type Sound =([^;]*)/.exec(MODEL)[1].match(/\w+/g);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
let page;

/** Runs in the page. Its socket fails at once, so the page polls. */
function breakSockets() {
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 3;
    constructor() {
      setTimeout(() => this.onclose?.());
    }
    close() {}
  };
}

/** Runs in the page. */
function noteWhenNameCanBeTyped() {
  new MutationObserver(() => {
    if (document.querySelector("input")) window.typableAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page, again and again: one step of a game. At its end, gives the cards that were held. */
function playOn() {
  window.held ??= new Set();
  for (const card of document.querySelectorAll(".stack, .tray button")) window.held.add(card.ariaLabel);
  if (document.querySelector(".outcome")) return [...window.held];
  if (document.querySelector("[data-pending]")) return null;
  const ready = (id) => document.querySelector(`[data-control^="${id}"][data-ready]`);
  const mustPick = document.querySelector("[data-kind=your_turn]") && !document.querySelector(".tray button");
  (ready("pass") ?? ready(mustPick ? "stack-" : "play"))?.click();
  return null;
}

const press = (id) => page.locator(`[data-control="${id}"][data-ready]`).click();

const commands = {
  /** As a browser that has never been here. Gives the milliseconds until a name can be typed. */
  async visit(link, polls) {
    await page?.context().close();
    page = await browser.newPage({ locale: "en-GB" });
    page.setDefaultTimeout(PATIENCE_MS);
    if (polls) await page.addInitScript(breakSockets);
    await page.addInitScript(noteWhenNameCanBeTyped);
    await page.goto(link, { waitUntil: "commit" });
    return (await page.waitForFunction(() => window.typableAt)).jsonValue();
  },
  async sit(name) {
    await page.getByRole("textbox").fill(name);
    await press("play-here");
    await page.locator(".lobby").waitFor();
  },
  askToBeScreen: () => press("be-screen"),
  press,
  hand: () => page.locator(".stack").evaluateAll((stacks) => stacks.map((stack) => stack.ariaLabel)),
  await: (selector) => page.locator(selector).first().waitFor(),
  awaitAddress: (address) => page.waitForURL((url) => url.host === address),
  awaitText: (text) => page.getByText(new RegExp(text)).first().waitFor(),
  async reload() {
    await page.reload();
    await page.locator(".lobby").waitFor();
  },
  async fetchSounds() {
    await page.evaluate(async (sounds) => {
      for (const sound of sounds) {
        await new AudioContext().decodeAudioData(await (await fetch(`/sounds/${sound}`)).arrayBuffer());
      }
    }, SOUNDS);
  },
  async playToTheEnd() {
    return (await page.waitForFunction(playOn, null, { polling: 50 })).jsonValue();
  },
};

for await (const line of createInterface(process.stdin)) {
  const [command, ...rest] = JSON.parse(line);
  console.log(JSON.stringify((await commands[command](...rest)) ?? null));
}
await browser.close();
