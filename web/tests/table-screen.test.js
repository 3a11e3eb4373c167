// A TV or a tablet that shows the table, with nobody at it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Guest, TV } from "./harness/browser.js";
import { TARGET, host, until } from "./harness/deckhand.js";

/** Set up with a remote's arrows and OK alone. */
async function tableScreen(t, ann) {
  const tv = await Guest.create(t, TV);
  await tv.visit(new URL(ann.view.link).origin);
  await choose(tv, "be-screen");
  await ann.answer("screen", "yes");
  await tv.sees(".table-screen");
  return tv;
}

async function choose(tv, id) {
  await tv.ready(id).waitFor();
  await until(async () => {
    if (await tv.count(`[data-control=${id}]:focus`)) return true;
    await tv.page.keyboard.press((await tv.count("input:focus")) ? "ArrowDown" : "ArrowRight");
  });
  await tv.page.keyboard.press("Enter");
}

test("after a reload it asks for one tap, within which an iPad's voice is woken too", async (t) => {
  const tv = await tableScreen(t, await host(t));
  assert.equal(await tv.count(".notice.tap"), 0);
  await tv.page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    speechSynthesis.speak = () => (window.spokeWithin = window.event?.type);
  });
  await tv.page.reload();
  await tv.sees(".notice.tap");
  await tv.page.mouse.click(400, 300);
  await until(async () => (await tv.count(".notice.tap")) === 0);
  assert.equal(await tv.page.evaluate(() => window.spokeWithin), "pointerup");

  await choose(tv, "menu");
  await choose(tv, "sound");
  await choose(tv, "keep-awake");
  await until(() => !tv.frames.at(-1).wants.stay_awake);
  await tv.page.reload();
  await tv.sees(".table-screen");
  assert.equal(await tv.count(".notice.tap"), 0);
});

test("a remote's Back and Escape leave the game in sight, and the scores outlast the table", async (t) => {
  const ann = await host(t, "--bots", "2", "--hold", "0", "--deal", "quick");
  const tv = await tableScreen(t, ann);
  ann.say("start");
  await tv.sees(".playing");
  await tv.page.keyboard.press("Escape");
  await tv.page.evaluate(() => history.back());
  ann.playOn();
  await tv.sees(".outcome");
  assert.ok(tv.frames.every(({ screen }) => !screen.prompt));
  // A host that quits waits only a moment for a page that is still catching up.
  await tv.settle();
  await tv.sees("[data-link=live]");
  ann.say("quit");
  await tv.sees("[data-link=ended]");
  assert.equal(await tv.count(".table-screen .board li"), 3);
  await tv.settle();
  await tv.page.screenshot({ path: join(TARGET, "screenshots/browser/screen-closed.png") });
});
