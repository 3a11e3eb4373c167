// A browser that darkens every page, whatever the page asks for.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { PHONE, TV } from "./harness/browser.js";
import { TARGET, host, sampleScreens } from "./harness/deckhand.js";
import { easel } from "./harness/easel.js";

const samples = sampleScreens("en");

async function darkened(t, device) {
  const guest = await easel(t, (await host(t)).view.link, { ...device, deviceScaleFactor: 2 });
  await guest.devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await guest.page.emulateMedia({ colorScheme: "light" });
  return guest;
}

async function picture(guest, name, selector) {
  await guest.show(samples[name]);
  await guest.settle();
  await guest.page.screenshot({ path: join(TARGET, `screenshots/browser/darkened/${name}.png`) });
  return PNG.sync.read(await guest.page.locator(selector).first().screenshot());
}

/** From the darkest pixel to the lightest, of 255. */
function contrast(pixels) {
  const greens = pixels.filter((_, at) => at % 4 === 1).sort((a, b) => a - b);
  return greens.at(-1) - greens[0];
}

for (const [name, device, invitationOf] of [
  ["lobby-guest", PHONE, (screen) => screen.page.lobby.invitation],
  ["screen-claim", TV, (screen) => screen.table_screen.invitation],
]) {
  test(`the QR code scans: ${name}`, async (t) => {
    const { data, width, height } = await picture(await darkened(t, device), name, ".qr");
    // This reader would make out black on dark grey, and a camera would not.
    assert.ok(contrast(data) > 200, `a contrast of ${contrast(data)}`);
    const scanned = jsQR(data, width, height, { inversionAttempts: "dontInvert" });
    assert.equal(scanned?.data, invitationOf(samples[name]).link);
  });
}

test("a black suit stands out from its card", async (t) => {
  const { data } = await picture(await darkened(t, PHONE), "reveal", "[data-control=stack-A] .suit");
  assert.ok(contrast(data) > 128, `a contrast of ${contrast(data)}`);
});
