// Noise_XX_25519_ChaChaPoly_SHA256, as its initiator, on noble's primitives: a page on plain HTTP has
// no `crypto.subtle`. The names are those of the Noise specification. src/noise.rs is the other end.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { pow } from "@noble/curves/abstract/modular.js";
import { montgomery } from "@noble/curves/abstract/montgomery.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** @typedef {{ secretKey: Uint8Array, publicKey: Uint8Array }} KeyPair */

export const PROTOCOL = "Noise_XX_25519_ChaChaPoly_SHA256";
export const PROLOGUE = utf8ToBytes("deckhand page");
export const KEY_BYTES = 32;
const TAG_BYTES = 16;
const NOTHING = new Uint8Array();
const P = BigInt(2) ** BigInt(255) - BigInt(19);

/** With the parameters of RFC 7748. noble's ready-made one would bring all of Ed25519 along. */
export const x25519 = montgomery({
  P,
  type: "x25519",
  powPminus2: (x) => pow(x, P - BigInt(2), P),
  // noble's own looks for `globalThis`, which Chromium 68 lacks.
  randomBytes: (length = KEY_BYTES) => crypto.getRandomValues(new Uint8Array(length)),
  adjustScalarBytes(bytes) {
    bytes[0] = (bytes[0] ?? 0) & 248;
    bytes[31] = ((bytes[31] ?? 0) & 127) | 64;
    return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
  },
});

export class CipherState {
  #key;
  #count = 0;

  /** @param {Uint8Array} key */
  constructor(key) {
    this.#key = key;
  }

  /**
   * @param {Uint8Array} plain
   * @param {Uint8Array} associated
   */
  encrypt(plain, associated = NOTHING) {
    return this.#next(associated).encrypt(plain);
  }

  /**
   * Throws if the message is not the next that the other end sent.
   * @param {Uint8Array} sealed
   * @param {Uint8Array} associated
   */
  decrypt(sealed, associated = NOTHING) {
    return this.#next(associated).decrypt(sealed);
  }

  /** @param {Uint8Array} associated */
  #next(associated) {
    const nonce = new DataView(new ArrayBuffer(12));
    nonce.setUint32(4, this.#count % 2 ** 32, true);
    nonce.setUint32(8, Math.floor(this.#count / 2 ** 32), true);
    this.#count += 1;
    return chacha20poly1305(this.#key, new Uint8Array(nonce.buffer), associated);
  }
}

export class SymmetricState {
  /** @type {Uint8Array} The protocol's name is exactly as long as a hash. */
  #hash = utf8ToBytes(PROTOCOL);
  #chainingKey = this.#hash;
  /** @type {CipherState | null} */
  #cipher = null;

  /** @param {Uint8Array} data */
  mixHash(data) {
    this.#hash = sha256(concatBytes(this.#hash, data));
  }

  /**
   * @param {KeyPair} ours
   * @param {Uint8Array} theirs
   */
  mixKey(ours, theirs) {
    const [chainingKey, key] = this.#derive(x25519.getSharedSecret(ours.secretKey, theirs));
    this.#chainingKey = chainingKey;
    this.#cipher = new CipherState(key);
  }

  /** @param {Uint8Array} plain */
  encryptAndHash(plain) {
    const sealed = this.#cipher ? this.#cipher.encrypt(plain, this.#hash) : plain;
    this.mixHash(sealed);
    return sealed;
  }

  /** @param {Uint8Array} sealed */
  decryptAndHash(sealed) {
    const plain = this.#cipher ? this.#cipher.decrypt(sealed, this.#hash) : sealed;
    this.mixHash(sealed);
    return plain;
  }

  split() {
    const [first, second] = this.#derive(NOTHING);
    return { toHost: new CipherState(first), toPage: new CipherState(second) };
  }

  /**
   * @param {Uint8Array} material
   * @returns {[Uint8Array, Uint8Array]}
   */
  #derive(material) {
    const keys = hkdf(sha256, material, this.#chainingKey, NOTHING, 2 * KEY_BYTES);
    return [keys.subarray(0, KEY_BYTES), keys.subarray(KEY_BYTES)];
  }
}

/** Its three steps are taken once each, in order. */
export class Initiator {
  #state = new SymmetricState();
  #ephemeral;
  /** @type {Uint8Array} */
  #hostEphemeral = NOTHING;

  /**
   * @param {KeyPair} ephemeral
   * @param {Uint8Array} prologue
   */
  constructor(ephemeral = x25519.keygen(), prologue = PROLOGUE) {
    this.#ephemeral = ephemeral;
    this.#state.mixHash(prologue);
  }

  /**
   * -> e
   * @param {Uint8Array} payload
   */
  start(payload = NOTHING) {
    this.#state.mixHash(this.#ephemeral.publicKey);
    return concatBytes(this.#ephemeral.publicKey, this.#state.encryptAndHash(payload));
  }

  /**
   * <- e, ee, s, es
   * @param {Uint8Array} reply
   */
  read(reply) {
    const payloadAt = 2 * KEY_BYTES + TAG_BYTES;
    this.#hostEphemeral = reply.subarray(0, KEY_BYTES);
    this.#state.mixHash(this.#hostEphemeral);
    this.#state.mixKey(this.#ephemeral, this.#hostEphemeral);
    const hostKey = this.#state.decryptAndHash(reply.subarray(KEY_BYTES, payloadAt));
    this.#state.mixKey(this.#ephemeral, hostKey);
    return { hostKey, payload: this.#state.decryptAndHash(reply.subarray(payloadAt)) };
  }

  /**
   * -> s, se
   * @param {KeyPair} staticKey
   * @param {Uint8Array} payload
   */
  finish(staticKey, payload) {
    const key = this.#state.encryptAndHash(staticKey.publicKey);
    this.#state.mixKey(staticKey, this.#hostEphemeral);
    return { message: concatBytes(key, this.#state.encryptAndHash(payload)), ...this.#state.split() };
  }
}
