// The page's end of the handshake, against the vectors in snow's package, wherever Cargo keeps it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Initiator, PROTOCOL, x25519 } from "../page/noise.js";
import { WEB } from "./harness/deckhand.js";

const METADATA = ["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"];
const { packages } = JSON.parse(execFileSync("cargo", METADATA, { cwd: WEB, maxBuffer: 1 << 26 }));
const VECTORS = join(dirname(packages.find(({ name }) => name === "snow").manifest_path), "tests/vectors");

const bytes = (hex) => Uint8Array.from(Buffer.from(hex, "hex"));
const keyPair = (hex) => x25519.keygen(bytes(hex));

function start(file) {
  const { vectors } = JSON.parse(readFileSync(join(VECTORS, file)));
  const vector = vectors.find((vector) => vector.protocol_name === PROTOCOL);
  const page = new Initiator(keyPair(vector.init_ephemeral), bytes(vector.init_prologue));
  const [first, ...rest] = vector.messages.map((one) => ({
    plain: bytes(one.payload),
    sealed: bytes(one.ciphertext),
  }));
  assert.deepEqual(page.start(first.plain), first.sealed);
  return { page, rest, key: keyPair(vector.init_static), hostKey: keyPair(vector.resp_static).publicKey };
}

for (const file of ["cacophony.txt", "snow.txt"]) {
  test(`the page matches ${file}`, () => {
    const { page, rest, key, hostKey } = start(file);
    const [reply, last, ...later] = rest;
    assert.deepEqual(page.read(reply.sealed), { hostKey, payload: reply.plain });
    const { message, toHost, toPage } = page.finish(key, last.plain);
    assert.deepEqual(message, last.sealed);
    assert.ok(later.length >= 2);
    for (const [place, { plain, sealed }] of later.entries()) {
      if (place % 2 === 0) assert.deepEqual(toPage.decrypt(sealed), plain);
      else assert.deepEqual(toHost.encrypt(plain), sealed);
    }
    assert.throws(() => toPage.decrypt(later[0].sealed), /invalid tag/);
  });
}

test("a reply that was altered is refused", () => {
  for (const place of [0, 40, 90]) {
    const { page, rest } = start("snow.txt");
    rest[0].sealed[place] ^= 1;
    assert.throws(() => page.read(rest[0].sealed), /invalid tag/);
  }
});
