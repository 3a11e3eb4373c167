// What is said on one line, and its encryption. src/messages.rs and src/envelopes.rs are the other end.

import { Inflate } from "fflate";
import { Initiator } from "./noise.js";
import { patched } from "./patch.js";

/** @import { Directions, Frame } from "../model.js" */
/** @import { CipherState, KeyPair } from "./noise.js" */
/**
 * @typedef {{ type: "frame", frame: Frame } | { type: "directions", directions: Directions }
 *   | { type: "taken" | "beat" | "end" }} HostMessage
 * @typedef {(reply: { hostKey: Uint8Array, payload: Uint8Array }) => { key: KeyPair, hello: object }} Introduce
 *   Gives this browser's key and its hello, once the other end has proven its own key. Throws to say nothing.
 */

const BLOCK = 256;
const HELLO_BLOCK = 1024;
const SPACE = 32;
const HEADER = 4;

/**
 * @param {object} message
 * @param {number} block
 */
function padded(message, block) {
  const text = new TextEncoder().encode(JSON.stringify(message));
  const bytes = new Uint8Array(Math.ceil(text.length / block) * block).fill(SPACE);
  bytes.set(text);
  return bytes;
}

export class Line {
  #handshake = new Initiator();
  #introduce;
  #send;
  /** @type {{ toHost: CipherState, toPage: CipherState } | null} */
  #ciphers = null;
  #decoder = new TextDecoder();
  #unread = "";
  #stream = new Inflate((bytes) => (this.#unread += this.#decoder.decode(bytes, { stream: true })));
  /** @type {unknown} */
  #frame = null;
  /** @type {unknown} */
  #directions = null;

  /**
   * @param {Introduce} introduce
   * @param {(bytes: Uint8Array) => void} send
   */
  constructor(introduce, send) {
    this.#introduce = introduce;
    this.#send = send;
  }

  /** @param {Uint8Array} [ticket] */
  start(ticket) {
    this.#send(this.#handshake.start(ticket));
  }

  /**
   * Only once the host has said something.
   * @param {object} message
   */
  say(message) {
    if (this.#ciphers) this.#send(this.#ciphers.toHost.encrypt(padded(message, BLOCK)));
  }

  /**
   * Throws if the bytes are not the host's next, and the line is then of no more use.
   * @param {Uint8Array} bytes
   * @returns {HostMessage[]}
   */
  receive(bytes) {
    if (this.#ciphers) return this.#open(this.#ciphers.toPage.decrypt(bytes));
    const { key, hello } = this.#introduce(this.#handshake.read(bytes));
    const { message, ...ciphers } = this.#handshake.finish(key, padded(hello, HELLO_BLOCK));
    this.#ciphers = ciphers;
    this.#send(message);
    return [];
  }

  /** @param {Uint8Array} envelope */
  #open(envelope) {
    const header = new DataView(envelope.buffer, envelope.byteOffset, HEADER);
    const [isBeat, taken, length] = [header.getUint8(0), header.getUint8(1), header.getUint16(2)];
    if (length > 0) this.#stream.push(envelope.subarray(HEADER, HEADER + length));
    const texts = this.#unread.split("\n");
    this.#unread = texts.pop() ?? "";

    /** @type {HostMessage[]} */
    const messages = Array(taken).fill({ type: "taken" });
    for (const text of texts) {
      const { type, patch } = JSON.parse(text);
      if (type === "frame") this.#frame = patched(this.#frame, patch);
      if (type === "directions") this.#directions = patched(this.#directions, patch);
      messages.push(/** @type {HostMessage} */ ({ type, frame: this.#frame, directions: this.#directions }));
    }
    if (isBeat) messages.push({ type: "beat" });
    return messages;
  }
}
