// What the page keeps between visits, and what it reads from its link.

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { toBase64 } from "./base64.js";
import { x25519 } from "./noise.js";

/** @typedef {"key" | "former-keys" | "name" | "choices" | "directions"} Kept */

const FORMER_KEYS = 4;

/**
 * With storage blocked, the tab's history entry still carries a value over a reload.
 * @param {Kept | "secret"} key
 * @returns {string}
 */
export function recall(key) {
  let stored = null;
  try {
    stored = localStorage.getItem(`deckhand-${key}`);
  } catch {
    // The history entry may have it.
  }
  return String(stored ?? history.state?.[key] ?? "");
}

/**
 * @param {Kept} key
 * @param {string} value
 */
export function remember(key, value) {
  if (recall(key) === value) return;
  try {
    localStorage.setItem(`deckhand-${key}`, value);
  } catch {
    history.replaceState({ ...history.state, [key]: value }, "");
  }
}

/** @type {import("./noise.js").KeyPair | undefined} Working out the public half takes a slow TV a while. */
let keyPair;

/** The key by which a host knows this browser, and so its seat. */
export function ownKey() {
  if (!/^[0-9a-f]{64}$/.test(recall("key"))) remember("key", bytesToHex(x25519.utils.randomSecretKey()));
  if (!keyPair || bytesToHex(keyPair.secretKey) !== recall("key")) {
    keyPair = x25519.keygen(hexToBytes(recall("key")));
  }
  return keyPair;
}

/**
 * Takes the key that the page has brought from another address. A table that is saved here may know the old one.
 * @param {string} key
 */
export function adoptKey(key) {
  const keys = new Set(`${recall("key")} ${recall("former-keys")}`.match(/[0-9a-f]{64}/g));
  keys.delete(key);
  remember("former-keys", [...keys].slice(0, FORMER_KEYS).join(" "));
  remember("key", key);
}

/** The keys that another has displaced. A seat that one of them holds passes to the present key. */
export function formerKeys() {
  return (recall("former-keys").match(/[0-9a-f]{64}/g) ?? []).map((key) => toBase64(hexToBytes(key)));
}

/** What this browser was known by before it had a key. A seat in an older save passes to the key. */
export function formerSecret() {
  return /^[0-9a-f]{32}$/.test(recall("secret")) ? [...hexToBytes(recall("secret"))] : null;
}

/**
 * The name field's text as an action.
 * @returns {import("../model.js").Action}
 */
export function typedName() {
  // Half of an emoji, cut off by the field's limit, would not be valid JSON for the host.
  return { type: "set_name", name: new TextDecoder().decode(new TextEncoder().encode(recall("name"))) };
}

/** What a host that has restarted, or never met this browser, must be told. */
export function ownChoices() {
  try {
    return [typedName(), ...JSON.parse(recall("choices"))];
  } catch {
    return [typedName()];
  }
}

/** The browsers' part of the link. What follows the dot is the apps' secret and stays on this device. */
export function linkToken() {
  // Stops at any other character too, in case a messenger has escaped the dot.
  return /^#([\w-]{1,64})/.exec(location.hash)?.[1] ?? null;
}

/** This link as the apps take it, if it holds their secret. */
export function appLink() {
  return /\../.test(location.hash) ? `deckhand://${location.host}/${location.hash}` : null;
}
