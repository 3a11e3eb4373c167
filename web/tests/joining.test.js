// Getting in, and being turned away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Guest, PHONE, seated } from "./harness/browser.js";
import { appGuest, host, until } from "./harness/deckhand.js";
import { dealtTable, playUntil } from "./harness/play.js";
import { relay } from "./harness/relay.js";

const bare = (link) => new URL("/", link).href;

test("one link offers the page and the app, and the apps' secret stays off the network", async (t) => {
  const ann = await host(t, "--browsers");
  const wifi = await relay(t, ann.view.link);
  const [token, appSecret] = new URL(wifi.link).hash.slice(1).split(".");
  const cy = await Guest.create(t);
  await cy.visit(wifi.link);
  const appLink = await cy.page.getByRole("link").getAttribute("href");
  assert.equal(appLink, wifi.link.replace("http:", "deckhand:"));
  await appGuest(t, "Bo", appLink);

  await cy.page.getByRole("textbox").pressSequentially("Cy");
  await cy.ready("play-here").waitFor();
  await cy.page.keyboard.press("Enter");
  await until(() => ann.seat("Cy") && ann.seat("Bo"));
  assert.equal(cy.sent[0].token, token);
  assert.ok(wifi.heardByHost.includes("GET /seat "));
  assert.ok(!wifi.heardByHost.includes(token), "the token is in a URL or a header");
  assert.ok(!(wifi.heardByHost + JSON.stringify(cy.sent)).includes(appSecret));
});

test("the host is asked about the first browser, and about each that has only the address", async (t) => {
  const ann = await host(t);
  const { link } = ann.view;
  const cy = await Guest.create(t);
  await cy.askToPlay(link, "Cy");
  await until(() => ann.view.question);
  assert.equal(ann.seat("Cy"), undefined);
  await ann.answer("browser", "yes");
  await cy.sees(".lobby");
  await seated(t, link, "Di");

  const eli = await Guest.create(t);
  await eli.askToPlay(bare(link), "Eli");
  assert.equal(await eli.page.getByRole("link").count(), 0);
  await ann.answer("browser", "yes");
  await eli.sees(".lobby");

  const flo = await Guest.create(t);
  await flo.askToPlay(`${bare(link)}#${"A".repeat(16)}`, "Flo");
  await ann.answer("browser", "no");
  await flo.page.getByText("did not let this browser in").waitFor();
  assert.deepEqual(
    ann.view.seats.map((seat) => seat.name),
    ["Ann", "Cy", "Di", "Eli"],
  );
  assert.ok(!JSON.stringify(flo.frames).includes(new URL(link).hash.slice(1, 17)));
});

test("when the table closes the page says so, and stops calling", async (t) => {
  const ann = await host(t, "--browsers");
  const cy = await seated(t, ann.view.link, "Cy");
  ann.say("quit");
  await cy.sees("[data-link=ended]");
  let calls = 0;
  cy.page.on("request", () => calls++).on("websocket", () => calls++);
  await cy.page.evaluate(() => dispatchEvent(new Event("online")));
  await sleep(1000);
  assert.equal(calls, 0);
  assert.match(await cy.page.getByRole("main").textContent(), /closed/);
  assert.deepEqual(await cy.axeViolations(), []);
});

test("names stay text, are cut between whole characters, and may not be blank", async (t) => {
  const ann = await host(t, "--browsers", "--hold", "0");
  const family = "👨‍👩‍👧‍👦";
  const cy = await Guest.create(t);
  await cy.visit(ann.view.link);
  await cy.page.getByRole("textbox").fill("    ");
  await cy.control("play-here").tap({ force: true });
  await cy.page.getByRole("alert").waitFor();
  assert.equal(ann.view.seats.length, 1);
  await cy.page.getByRole("textbox").clear();
  await cy.page.keyboard.insertText(family.repeat(300));
  await cy.tap("play-here");
  await cy.sees(".lobby");

  await seated(t, ann.view.link, "<b>Di</b>");
  for (const name of ["ليلى", "\u202eEli", "\u001b[31mFlo"]) await appGuest(t, name, ann.view.link);
  await until(async () => (await cy.count(".lobby .members bdi")) === 6);
  const shown = await cy.page.locator(".lobby .members bdi").allTextContents();
  // The core sets a name between marks that keep its direction to itself.
  const names = shown.map((name) => name.replace(/^\u2068(.*)\u2069$/, "$1"));
  assert.match(names[1], new RegExp(`^(?:${family})+$`));
  assert.deepEqual(names.slice(2), ["<b>Di</b>", "ليلى", "Eli", "[31mFlo"]);
  assert.equal(await cy.count(".lobby b"), 0);
});

test("a sentence about two Arabic names keeps its order", async (t) => {
  const table = await dealtTable(t, { hold: "0.05", names: ["ليلى", "سمير"] });
  const { ann, bo, cy } = table;
  await playUntil(table, (view) => view.claim?.seat === 0);
  const place = cy.page.waitForFunction(() => {
    const lines = [...document.querySelectorAll(".story span")];
    const text = lines.map((line) => line.firstChild).find((text) => /سمير.*ليلى/.test(text.nodeValue));
    const left = (name) => {
      const range = new Range();
      range.setStart(text, text.nodeValue.indexOf(name));
      range.setEnd(text, range.startOffset + name.length);
      return range.getBoundingClientRect().left;
    };
    return text && { caller: left("سمير"), claimant: left("ليلى") };
  });
  bo.say(`bull ${ann.view.claim.id}`);
  const { caller, claimant } = await (await place).jsonValue();
  assert.ok(caller < claimant);
});

test("each browser at a table reads its own language", async (t) => {
  const ann = await host(t, "--browsers");
  const seen = [];
  for (const [name, locale] of Object.entries({ Cy: "en-GB", Di: "ar-XB", Eli: "de-AT", Flo: "ja-JP" })) {
    const { page } = await seated(t, ann.view.link, name, { ...PHONE, locale });
    seen.push(await page.evaluate(() => `${document.documentElement.lang} ${document.dir}`));
  }
  assert.deepEqual(seen, ["en ltr", "ar-XB rtl", "de ltr", "en ltr"]);
});

test("a browser that refuses the video that keeps its screen on gets a tip", async (t) => {
  const ann = await host(t, "--browsers");
  const [cy, di] = [await seated(t, ann.view.link, "Cy"), await Guest.create(t)];
  await di.page.addInitScript(() => {
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await di.askToPlay(ann.view.link, "Di");
  await di.sees(".lobby .tip");
  assert.equal(await cy.count(".tip"), 0);
});

test("a name that is filled in with no event counts, and so does one that is corrected while waiting", async (t) => {
  const ann = await host(t);
  const cy = await Guest.create(t);
  await cy.visit(ann.view.link);
  const field = cy.page.getByRole("textbox");
  await field.evaluate((input) => (input.value = "Cyril"));
  await cy.page.setViewportSize({ width: 390, height: 700 });
  await cy.tap("play-here");
  await until(() => ann.view.question?.name === "Cyril");
  await field.fill("Cy");
  await until(() => ann.view.question?.name === "Cy");
  await ann.answer("browser", "yes");
  await until(() => ann.seat("Cy"));
});

test("a browser that is too old says so in its own language, and what to use", async (t) => {
  const cy = await Guest.create(t, { ...PHONE, locale: "de-AT" });
  // As in Safari 14.
  await cy.page.addInitScript(() => delete window.BigInt64Array);
  await cy.visit((await host(t)).view.link).catch(() => {});
  await cy.page.getByText(/zu alt.*Safari 15/).waitFor();
});
