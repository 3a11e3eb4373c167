// The cast and the table, as the real page draws the core's samples.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PHONE_SIDEWAYS, SMALL_PHONE, TV } from "./harness/browser.js";
import { host, sampleScreens } from "./harness/deckhand.js";
import { easel } from "./harness/easel.js";

const samples = sampleScreens("en");
const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 780 } };

async function drawer(t, device) {
  const guest = await easel(t, (await host(t)).view.link, device);
  guest.draw = async (screen) => {
    await guest.show(screen);
    await guest.settle();
  };
  guest.style = (selector, property) =>
    guest.page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], property);
  return guest;
}

/** Runs in the page. */
function strays() {
  const pictures = [...document.querySelectorAll("#app use")].map((use) => use.getAttribute("href"));
  const moving = document.getAnimations().filter((animation) => animation.playState === "running");
  return [
    ...pictures.filter((href) => !document.querySelector(href)).map((href) => `no picture ${href}`),
    ...(document.getElementById("app").textContent.match(/\p{Emoji_Presentation}/gu) ?? []),
    // These two tell of something that is going on.
    ...moving.map(({ animationName }) => animationName).filter((name) => !["burn", "busy"].includes(name)),
  ];
}

test("every picture exists, none is an emoji, and nothing moves on a screen that has settled", async (t) => {
  const guest = await drawer(t, PHONE);
  // A player's own name may hold any emoji.
  for (const [name, screen] of Object.entries(samples).filter(([name]) => name !== "odd-names")) {
    await guest.draw(screen);
    assert.deepEqual(await guest.page.evaluate(strays), [], name);
  }
});

test("a claim is as many cards as were claimed, in a bubble that points at its speaker", async (t) => {
  for (const [device, name] of [
    [TALL_PHONE, "ten-players"],
    [TV, "screen-claim"],
  ]) {
    const guest = await drawer(t, device);
    const screen = structuredClone(samples[name]);
    const { seats, bubble } = screen.page.table;
    for (const speaker of seats.filter((seat) => !seat.you)) {
      for (const seat of seats) seat.speaking = seat === speaker;
      await guest.draw(screen);
      const [centre, tail, face] = await Promise.all(
        [".bubble", ".tail", ".speaking .avatar"].map((selector) =>
          guest.middleOf(guest.page.locator(selector)),
        ),
      );
      const bearing = ({ x, y }) => Math.atan2(x - centre.x, centre.y - y);
      assert.ok(Math.abs(bearing(tail) - bearing(face)) < 0.1, `${name}: ${speaker.name}`);
    }
    assert.equal(await guest.count(`.bubble [data-text="${bubble.rank}"]`), bubble.count);
  }
});

test("on your turn the rail is gold, and no seat has moved", async (t) => {
  const guest = await drawer(t, TALL_PHONE);
  const { seats } = samples.claim.page.table;
  const looks = [];
  for (const name of ["claim", "your-turn"]) {
    const screen = structuredClone(samples[name]);
    Object.assign(screen.page.table, { seats, hand: samples.claim.page.table.hand });
    await guest.draw(screen);
    const isGold = (await guest.style(".cloth", "boxShadow")).includes("rgb(255, 200, 69)");
    looks.push({ isGold, seat: await guest.page.locator(".seats li").first().boundingBox() });
  }
  assert.deepEqual(
    looks,
    [false, true].map((isGold) => ({ isGold, seat: looks[0].seat })),
  );
});

test("Bull! looks live only while it takes taps", async (t) => {
  const guest = await drawer(t, PHONE);
  const colours = [];
  for (const change of [{}, { action: null }, { action: null, enabled: false }]) {
    const screen = structuredClone(samples.claim);
    Object.assign(screen.page.table.bull, change);
    await guest.draw(screen);
    colours.push(await guest.style("[data-control=bull]", "backgroundColor"));
  }
  const [live, guarded, off] = colours;
  assert.notEqual(guarded, live);
  assert.equal(guarded, off);
});

test("under a sheet Bull! is just where it was", async (t) => {
  for (const device of [SMALL_PHONE, PHONE_SIDEWAYS, TV]) {
    const guest = await drawer(t, device);
    await guest.draw(samples.story);
    const [under, over] = await guest.page.locator("[data-control=bull]").all();
    assert.deepEqual(await over.boundingBox(), await under.boundingBox());
  }
});

test("a court card has its figure in a face-off, and none in the hand", async (t) => {
  const guest = await drawer(t, TALL_PHONE);
  await guest.draw(samples.reveal);
  const courts = samples.reveal.page.table.face_off.cards.filter((card) => card.court);
  assert.ok(courts.length > 0);
  assert.equal(await guest.count(".face-off .court > .art:visible"), courts.length);
  assert.equal(await guest.count(".hand .court"), 0);
});
