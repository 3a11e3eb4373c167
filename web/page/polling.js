// Plain requests in the shape of a WebSocket, for Safari 26, whose own may never open to a local
// address. src/polling.rs is the other end.

import { fromBase64, toBase64 } from "./base64.js";

const GONE = 410;

/** @param {Response} response */
async function textOf(response) {
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** @param {string} line Base64, unless it is the greeting. */
function dataOf(line) {
  return line.startsWith("{") ? line : fromBase64(line).buffer;
}

export class PolledSocket {
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: { data: string | ArrayBuffer }) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #path = `/seat/${crypto.getRandomValues(new Uint32Array(4)).reduce((id, part) => (id << 32n) | BigInt(part), 0n)}`;
  #address;
  #closing = new AbortController();
  /** @type {string[]} */
  #unsent = [];
  #sending = Promise.resolve();

  /** @param {string} address */
  constructor(address) {
    this.#address = address;
    this.#listen().catch(() => this.onclose?.());
  }

  /**
   * One request at a time, which keeps the order.
   * @param {Uint8Array} bytes
   */
  send(bytes) {
    if (this.#unsent.push(toBase64(bytes)) > 1) return;
    this.#sending = this.#sending.then(() => this.#sendUnsent()).catch(() => this.onclose?.());
  }

  close() {
    this.#closing.abort();
  }

  async #sendUnsent() {
    const response = await this.#request("/say", this.#unsent.splice(0).join("\n"));
    // The last messages of a closed line may still be on their way, and the listening will tell.
    if (response.status !== GONE) await textOf(response);
  }

  async #listen() {
    await textOf(await this.#request(""));
    this.onopen?.();
    for (;;) {
      const messages = await textOf(await this.#request("/hear"));
      // Apart from this loop, so that a fault in drawing is not taken for a broken line.
      for (const data of messages.split("\n").map(dataOf))
        void Promise.resolve().then(() => this.onmessage?.({ data }));
    }
  }

  /**
   * @param {string} step
   * @param {string | null} body
   */
  #request(step, body = null) {
    const { signal } = this.#closing;
    // Under the page's own referrer policy, some browsers would withhold the origin too.
    return fetch(`http://${this.#address}${this.#path}${step}`, {
      method: "POST",
      body,
      signal,
      referrerPolicy: "same-origin",
    });
  }
}
