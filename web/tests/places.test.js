// A browser guest's place, through sleeping, leaving and changing device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Guest, seated } from "./harness/browser.js";
import { host, until } from "./harness/deckhand.js";
import { dealtTable } from "./harness/play.js";

/** Longer than the host waits for a silent page, and than its server outlives a table for pages that are awake. */
const NAP_MS = 4000;

async function asking(t, ann, name) {
  const guest = await Guest.create(t);
  await guest.askToPlay(new URL("/", ann.view.link).href, name);
  return guest;
}

test("a watcher who sleeps through the deal has a hand on waking", async (t) => {
  const { ann } = await dealtTable(t);
  const dee = await Guest.create(t);
  await dee.askToPlay(ann.view.link, "Dee");
  await dee.sees(".playing");
  await dee.sleep();
  await sleep(NAP_MS);
  for (const line of ["end", "start"]) ann.say(line);
  await until(() => ann.seat("Dee")?.cards === 13);
  await dee.wake();
  await dee.sees(".stack");
});

test("leaving lasts through a sleep and a reload, until the player asks to return", async (t) => {
  const { ann, cy } = await dealtTable(t);
  ann.say("hold 60");
  for (const control of ["menu", "leave", "confirm"]) await cy.tap(control);
  await cy.page.getByText("You have left").waitFor();
  await cy.sleep();
  await sleep(NAP_MS);
  await cy.wake();
  await cy.page.reload();
  await cy.page.getByText("You have left").waitFor();
  assert.deepEqual([ann.seat("Cy").present, ann.seat("Cy").bot], [false, true]);
  await cy.tap("play-here");
  await until(() => ann.seat("Cy").present && !ann.seat("Cy").bot);
  await cy.sees(".stack");
});

test("a request outlasts a nap and a reload, can be cancelled, and a no is about one guest", async (t) => {
  const ann = await host(t);
  const dee = await asking(t, ann, "Dee");
  await until(() => ann.view.question);
  await dee.page.reload();
  await dee.page.getByRole("textbox").fill("Zed");
  await until(() => ann.view.question?.name === "Zed");
  const { id } = ann.view.question;
  await dee.sleep();
  await sleep(NAP_MS);
  ann.say(`yes ${id}`);
  await dee.wake();
  await dee.sees(".lobby");
  await until(() => ann.seat("Zed"));

  const eve = await asking(t, ann, "Eve");
  await until(() => ann.view.question?.name === "Eve");
  await eve.tap("cancel");
  await until(() => !ann.view.question);
  await eve.tap("play-here");
  await ann.answer("browser", "no");
  await eve.page.getByText("did not let").first().waitFor();

  const flo = await asking(t, ann, "Flo");
  await ann.answer("browser", "yes");
  await flo.sees(".lobby");
});

test("a guest's choices outlast a restart of the host that the page slept through", async (t) => {
  const { ann, cy } = await dealtTable(t);
  for (const control of ["hide-hand", "menu", "sound", "language", "language-de", "close"])
    await cy.tap(control);
  await until(() => cy.screen.language === "de" && !cy.screen.sheet);
  const { choices } = cy.frames.at(-1);
  await cy.sleep();
  await ann.kill();
  await ann.run("resume");
  const before = cy.frames.length;
  await cy.wake();
  await until(() => cy.frames.length > before);
  for (const frame of cy.frames.slice(before)) {
    assert.deepEqual([frame.choices, frame.screen.page.table.hand.hidden], [choices, true]);
  }
});

test("a player whose phone died gets their place on another, also at a locked table", async (t) => {
  const ann = await host(t, "--browsers");
  const dead = await seated(t, ann.view.link, "Cy");
  await dead.sleep();
  await until(() => !ann.seat("Cy").present);
  ann.say("lock");
  await until(() => ann.view.options.locked);
  const spare = await Guest.create(t);
  await spare.askToPlay(ann.view.link, "Cy");
  await ann.answer("seat", "yes");
  await spare.sees(".lobby");
  await until(() => ann.seat("Cy").present);
  assert.equal(ann.view.seats.length, 2);
  await dead.wake();
  await dead.sees(".home");
});
