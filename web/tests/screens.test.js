// Every sample screen of the core, drawn by the real page. Screenshots go to target/screenshots/browser.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LAPTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE, TABLET } from "./harness/browser.js";
import { TARGET, host, sampleScreens, until } from "./harness/deckhand.js";
import { easel } from "./harness/easel.js";
import { MEASURES_TEXT, undrawable } from "./harness/fonts.js";
import { layoutFaults } from "./harness/layout.js";
import { assertAlike } from "./harness/pictures.js";

const samples = sampleScreens("en");

/** A screenshot takes longer than the checks, so those without `pictures` get one only of a fault. */
const SETTINGS = {
  "small-phone": { device: SMALL_PHONE, axe: true },
  "large-text": { device: SMALL_PHONE, textScale: 2, axe: true },
  "right-to-left": { device: PHONE, language: "ar-XB" },
  "german-large-text": { device: SMALL_PHONE, textScale: 2, language: "de", pictures: false },
  sideways: { device: PHONE_SIDEWAYS },
  tablet: { device: TABLET, pictures: false },
  laptop: { device: LAPTOP, axe: true },
  phone: { device: { ...PHONE, viewport: { width: 390, height: 780 } } },
  "screen-720p": { device: { viewport: { width: 1280, height: 720 } }, tableScreen: true, axe: true },
  "screen-4k": {
    device: { viewport: { width: 3840, height: 2160 } },
    tableScreen: true,
    language: "de",
    pictures: false,
  },
  "screen-tablet": { device: TABLET, tableScreen: true },
  "screen-tablet-sideways": {
    device: { viewport: { width: 1106, height: 820 } },
    tableScreen: true,
    language: "ar-XB",
    pictures: false,
  },
};

for (const [
  setting,
  { device, textScale = 1, language = "en", axe, tableScreen = false, pictures = true },
] of Object.entries(SETTINGS)) {
  test(`every screen fits, and Bull and Play never move: ${setting}`, MEASURES_TEXT, async (t) => {
    const guest = await easel(t, (await host(t)).view.link, device, { textScale });
    const directory = join(TARGET, "screenshots/browser", setting);
    rmSync(directory, { recursive: true, force: true });
    const [faults, places] = [[], new Set()];
    for (const [name, screen] of Object.entries(sampleScreens(language))) {
      if (Boolean(screen.table_screen) !== tableScreen) continue;
      await guest.show(screen);
      await guest.settle();
      const found = [
        ...(await guest.page.evaluate(layoutFaults)),
        ...(axe ? await guest.axeViolations() : []),
      ];
      if (pictures || found.length > 0) await guest.page.screenshot({ path: join(directory, `${name}.png`) });
      faults.push(...found.map((fault) => `${name}: ${fault}`));
      if (screen.page.table?.watching === false)
        places.add(JSON.stringify(await guest.page.locator("main .moves").boundingBox()));
    }
    assert.deepEqual(faults, []);
    assert.equal(places.size, tableScreen ? 0 : 1, [...places].join());
    const root = await guest.page.evaluate(() => [document.dir, getComputedStyle(document.body).fontSize]);
    assert.deepEqual(root, [language === "ar-XB" ? "rtl" : "ltr", `${16 * textScale}px`]);
  });
}

test("the tests' fonts have every character of the samples, and not just any", MEASURES_TEXT, () => {
  const screens = ["en", "de", "es", "fr", "ar-XB"].map(sampleScreens);
  assert.deepEqual(undrawable(JSON.stringify(screens)), []);
  assert.deepEqual(undrawable("a李क"), ["क"]);
});

test("names of the widest letters keep to their seats", MEASURES_TEXT, async (t) => {
  const { link } = (await host(t)).view;
  const faults = [];
  for (const setting of ["small-phone", "large-text", "phone", "laptop", "screen-720p", "screen-tablet"]) {
    const { device, textScale, tableScreen } = SETTINGS[setting];
    const guest = await easel(t, link, device, { textScale });
    for (const name of tableScreen ? ["screen-ten-players"] : ["claim", "six-players", "ten-players"]) {
      const screen = structuredClone(samples[name]);
      for (const seat of screen.page.table.seats) seat.short_name = "W".repeat(11);
      await guest.show(screen);
      await guest.settle();
      faults.push(
        ...(await guest.page.evaluate(layoutFaults)).map((fault) => `${setting} ${name}: ${fault}`),
      );
    }
  }
  assert.deepEqual(faults, []);
});

test("an emptied stack shows no rank", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, PHONE);
  const faces = "[data-control=stack-4] :is([data-text], .suit)";
  await guest.show(samples["your-turn"]);
  assert.equal(await guest.count(faces), 2);
  await guest.show(samples["stack-emptied"]);
  assert.equal(await guest.count(faces), 0);
});

test("a key presses whatever the core gave it to", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, LAPTOP);
  const screen = structuredClone(samples["hand-of-98"]);
  const { hand, rules, menu } = screen.page.table;
  menu.keys = ["z"];
  await guest.show(screen);
  for (const key of ["m", "T", "Backspace", "?", "z"]) await guest.page.keyboard.press(key);
  const sent = () => guest.sent.flatMap((message) => message.action ?? []);
  await until(() => sent().length === 4);
  assert.deepEqual(
    sent(),
    [hand.stacks[9], { action: { type: "put_back" } }, rules, menu].map(({ action }) => action),
  );
});

test("with 98 cards, ten seats, the smallest phone and the largest text, every stack can be picked", async (t) => {
  const fullest = structuredClone(samples["hand-of-98"]);
  fullest.page.table.seats = samples["ten-players"].page.table.seats;
  const { hand } = fullest.page.table;
  const guest = await easel(t, (await host(t)).view.link, SMALL_PHONE, { textScale: 2 });
  await guest.show(fullest);
  for (const { id } of hand.stacks) {
    const { x, y } = await guest.middleOf(guest.control(id));
    await guest.page.touchscreen.tap(x, y);
  }
  await until(() => guest.actions("pick").length === 13);
  assert.deepEqual(
    guest.actions("pick"),
    hand.stacks.map((stack) => stack.action),
  );
});

test("a hurried thumb that slides within a button presses it, and one that slides off does not", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, PHONE);
  async function slide(id, pixels) {
    await guest.settle();
    const { x, y } = await guest.middleOf(guest.ready(id));
    await guest.touchDown({ x, y: y + 18 });
    for (const part of [0.5, 1]) await guest.touchMove({ x, y: y + 18 - part * pixels });
    await guest.touchUp();
  }
  const sent = () => guest.sent.flatMap((message) => message.action?.type ?? []);

  await guest.show(samples.claim);
  await slide("bull", 100);
  await slide("bull", 36);
  await slide(samples.claim.page.table.hand.stacks[0].id, 36);
  await guest.show(samples["last-call"]);
  await slide("pass", 36);
  await guest.page.keyboard.press("m");
  await until(() => sent().includes("open"));
  assert.deepEqual(sent(), ["bull", "pick", "pass", "open"]);
});

test("cards fly between a seat and the pile, take no taps, and stay put under reduced motion", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, PHONE);
  const screen = samples.claim;
  const cue = { type: "slide", seat: screen.page.table.seats[0].id, count: 3, flight_ms: 380, gap_ms: 45 };
  await guest.page.evaluate(() => {
    window.flown = [];
    const note = ({ addedNodes }) => window.flown.push(...addedNodes);
    new MutationObserver((changes) => changes.forEach(note)).observe(window.flights, { childList: true });
  });
  await guest.show(screen, [cue, { ...cue, type: "sweep", count: 2 }]);
  assert.equal(await guest.page.evaluate(() => window.flown.length), 5);
  assert.equal(await guest.page.evaluate(() => getComputedStyle(window.flights).pointerEvents), "none");
  await until(async () => (await guest.count("#flights > *")) === 0);

  await guest.page.emulateMedia({ reducedMotion: "reduce" });
  await until(() => guest.page.evaluate(() => matchMedia("(prefers-reduced-motion)").matches));
  await guest.show(screen, [cue]);
  assert.equal(await guest.page.evaluate(() => window.flown.length), 5);
});

test("the fuse shows the time that the core says is left, also under reduced motion", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, PHONE);
  const width = (selector) => guest.page.locator(selector).evaluate((e) => e.getBoundingClientRect().width);
  for (const [id, reducedMotion] of ["no-preference", "reduce"].entries()) {
    await guest.page.emulateMedia({ reducedMotion });
    const screen = structuredClone(samples.claim);
    screen.page.table.stage.countdown = { id, total_ms: 4000, left_ms: 1000, running: false };
    await guest.show(screen);
    const left = (await width(".fuse span")) / (await width(".fuse"));
    assert.ok(Math.abs(left - 0.25) < 0.03, `${left} of the fuse is left`);
  }
});

test("a screen reader's click and the space bar each press a button once", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, LAPTOP);
  await guest.show(samples.claim);
  await guest.control("bull").evaluate((button) => button.click());
  await until(async () => guest.actions("bull").length === 1 && (await guest.count("[data-pending]")) === 0);
  await guest.control("bull").press("Space");
  await guest.page.keyboard.press("m");
  await until(() => guest.actions("open").length === 1);
  assert.equal(guest.actions("bull").length, 2);
});

test(
  "Bull! and Play are on the screen at every height from 454 px, with ten seats, two rows of cards and Pass",
  MEASURES_TEXT,
  async (t) => {
    const guest = await easel(t, (await host(t)).view.link, SMALL_PHONE);
    const faults = [];
    for (const name of ["ten-players-last-call", "ten-players-hand-of-94"]) {
      await guest.show(samples[name]);
      for (let height = 454; height <= 700; height += 14) {
        await guest.page.setViewportSize({ width: height % 4 ? 320 : 390, height });
        await guest.show(samples[name]);
        await guest.settle();
        faults.push(
          ...(await guest.page.evaluate(layoutFaults)).map((fault) => `${name} at ${height}: ${fault}`),
        );
      }
    }
    assert.deepEqual(faults, []);
  },
);

test("peeking turns over the player's own cards and nobody else's", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, LAPTOP);
  await guest.show(samples.claim);
  const pile = async () => {
    await guest.settle();
    return guest.page.locator(".heap").screenshot();
  };
  const faceDown = await pile();
  await guest.page.keyboard.down("p");
  await guest.page.locator(".tray .front").waitFor();
  assertAlike(await pile(), faceDown);
});

test("the page plays the core's sounds, and the announcer uses only a voice of this device and cuts itself off", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, LAPTOP);
  await guest.page.evaluate(() => {
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(this.buffer.duration > 0.1);
    };
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [
      { name: "far", lang: "en-GB", localService: false },
      { name: "other", lang: "de-DE", localService: true },
      { name: "near", lang: "en-US", localService: true },
    ];
    speechSynthesis.cancel = () => window.heard.push("hush");
    speechSynthesis.speak = ({ text, voice }) => window.heard.push(`${voice.name}: ${text}`);
  });
  await guest.show(samples["screen-claim"], [{ type: "speak", text: "Cy calls bull!" }]);
  await guest.page.mouse.click(5, 5);
  await until(async () => {
    await guest.show(samples["screen-claim"], [{ type: "hear", sound: "caught" }]);
    return (await guest.page.evaluate(() => window.heard.length)) > 2;
  });
  assert.deepEqual((await guest.page.evaluate(() => window.heard)).slice(0, 3), [
    "hush",
    "near: Cy calls bull!",
    true,
  ]);
});
