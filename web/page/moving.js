// Moving to the host's address, with all that the page keeps, since storage does not cross addresses. That is
// sealed into the new URL, and a ticket fetches the secret that opens it, once. src/tickets.rs is the other end.

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { toBase64 } from "./base64.js";
import { adoptKey, linkToken, recall, remember } from "./memory.js";
import { CipherState } from "./noise.js";

const LUGGAGE = /^#([\w-]*)~((?:[0-9a-f]{2}){16})~((?:[0-9a-f]{2})+)$/;

/** @param {string[] | null} luggage Its ticket and its sealed contents. A reload does not lose it. */
function hold(luggage, url = location.href) {
  history.replaceState({ ...history.state, luggage }, "", url);
}

const [, token, ...brought] = LUGGAGE.exec(location.hash) ?? [];
if (brought.length > 0) hold(brought, token ? `#${token}` : "/");

/**
 * Gives the message that leaves a ticket with the host, and the URL to load once the host has it.
 * @param {string} address
 */
export function pack(address) {
  const id = crypto.getRandomValues(new Uint8Array(16));
  const secret = crypto.getRandomValues(new Uint8Array(32));
  const contents = JSON.stringify([recall("key"), recall("name"), recall("choices")]);
  const sealed = new CipherState(secret).encrypt(new TextEncoder().encode(contents));
  return {
    message: { type: "ticket", id: toBase64(id), secret: toBase64(secret) },
    url: `http://${address}/#${linkToken() ?? ""}~${bytesToHex(id)}~${bytesToHex(sealed)}`,
  };
}

/** What a page that has just moved shows at the start of its handshake. Otherwise it is empty. */
export function ticket() {
  return hexToBytes(history.state?.luggage?.[0] ?? "");
}

/** @param {Uint8Array} secret The host's answer to the ticket. Empty if it was used, or came too late. */
export function unpack(secret) {
  const sealed = history.state?.luggage?.[1];
  if (!sealed) return;
  hold(null);
  if (secret.length === 0) return;
  const contents = new CipherState(secret).decrypt(hexToBytes(sealed));
  const [key, name, choices] = JSON.parse(new TextDecoder().decode(contents));
  adoptKey(key);
  if (name) remember("name", name);
  remember("choices", choices);
}
