// Keyboards of other countries, and a TV's remote.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, TV } from "./harness/browser.js";
import { host, sampleScreens, until } from "./harness/deckhand.js";
import { easel } from "./harness/easel.js";

const samples = sampleScreens("en");

test("a key counts by its sign if that is one of the game's, and else by its place", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, LAPTOP);
  await guest.show(samples["hand-of-98"]);
  const { hand, rules } = samples["hand-of-98"].page.table;
  const pick = (rank) => hand.stacks.find(({ id }) => id === `stack-${rank}`).action;
  const presses = [
    // French.
    ["é", "Digit2", pick("2")],
    ["-", "Digit6", pick("6")],
    ["à", "Digit0", pick("10")],
    ["a", "KeyQ", pick("A")],
    [",", "KeyM", null],
    // Russian.
    ["ф", "KeyA", pick("A")],
    ["Л", "KeyK", pick("K")],
    ["?", "Digit7", rules.action],
  ];
  for (const [key, code] of presses) {
    await guest.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  }
  await until(() => guest.actions("open").length > 0);
  assert.deepEqual(
    guest.sent.flatMap((message) => message.action ?? []),
    presses.flatMap(([, , action]) => action ?? []),
  );
});

/** Runs in the page: the controls of the top layer that no run of arrows leads to. */
function unreachable() {
  const layer = document.querySelector("[data-layer]:not([aria-hidden])");
  const reached = new Set([layer.querySelector("[data-start]")]);
  for (const from of reached) {
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
      from.focus();
      // A press may only scroll.
      for (let presses = 0; presses < 30 && document.activeElement === from; presses++) {
        from.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
      reached.add(document.activeElement);
    }
  }
  const strays = [...reached].filter((control) => !layer.contains(control));
  const missed = [...layer.querySelectorAll("button, a, input")].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !reached.has(control),
  );
  return [...strays, ...missed].map((control) => control.outerHTML);
}

test("arrows reach every control of every screen, and none under a sheet", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, TV);
  for (const [name, screen] of Object.entries(samples)) {
    await guest.show(screen);
    await guest.settle();
    assert.deepEqual(await guest.page.evaluate(unreachable), [], name);
  }
});

test("arrows scroll to the end of the rules, and Tab stays out of the page under them", async (t) => {
  const guest = await easel(t, (await host(t)).view.link, { viewport: { width: 960, height: 400 } });
  await guest.show(samples.rules);
  const unread = () =>
    guest.page
      .locator(".sheet .scroll")
      .evaluate((text) => text.scrollHeight - text.clientHeight - text.scrollTop);
  assert.ok((await unread()) > 100);
  await until(async () => {
    await guest.page.keyboard.press("ArrowDown");
    return (await unread()) < 1;
  });
  for (let presses = 0; presses < 6; presses++) {
    await guest.page.keyboard.press("Tab");
    assert.equal(await guest.count("main :focus"), 0);
  }
});
