// How to join the table: its code, and its QR code.

import { h } from "./dom.js";
import { controlled, note } from "./parts.js";

/** @import { Invitation, QrGrid } from "../model.js" */

const QUIET_MODULES = 4;
const MODULE_PX = 12;

/**
 * On a canvas, which a browser that darkens every page leaves alone.
 * @param {QrGrid} grid
 * @param {string | null} link
 */
function qrCode({ width, modules, spoken }, link) {
  const side = (width + 2 * QUIET_MODULES) * MODULE_PX;
  const corner = (/** @type {number} */ place) => (place + QUIET_MODULES) * MODULE_PX;
  /** @param {Element} canvas */
  function created(canvas) {
    const pen = /** @type {HTMLCanvasElement} */ (canvas).getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = "#000";
    modules.forEach((dark, at) => {
      if (dark) pen.fillRect(corner(at % width), corner(Math.floor(at / width)), MODULE_PX, MODULE_PX);
    });
  }
  return h("canvas", {
    key: `qr ${link}`,
    class: "qr",
    width: side,
    height: side,
    role: "img",
    "aria-label": spoken,
    created,
  });
}

/** @param {Invitation} invitation */
export function invitationBox({ title, code, hint, link, qr, enlarge, full_size }) {
  const picture = qr && qrCode(qr, link);
  return h(
    "div",
    { class: "box invitation" },
    h(
      "div",
      {},
      note(code ? "dim" : "lead", title),
      code && h("p", { class: "code", dir: "ltr" }, code),
      note("dim hint", hint),
      full_size && !code && link && h("code", { dir: "ltr" }, link),
    ),
    picture && enlarge ? controlled(enlarge, {}, picture) : picture,
  );
}
