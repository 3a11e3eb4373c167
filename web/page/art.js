// The core's pictures. The server has put their shapes into the document.

import { classes, h } from "./dom.js";

/** @import { Art, Avatar, Portrait } from "../model.js" */

/** @param {Art} name */
export function art(name) {
  return h("svg", { class: "art", "aria-hidden": "true" }, h("use", { href: `#art-${name}` }));
}

/** @param {Avatar | null} avatar */
export function creature(avatar) {
  if (!avatar) return null;
  const crown = avatar.crowned && h("span", { class: "crown" }, art("crown"));
  return h("span", { class: classes("avatar", avatar.crowned && "crowned") }, art(avatar.art), crown);
}

/** @param {Portrait} portrait */
export function portrait({ avatar, name }) {
  // A new face is a new element, so that it pops.
  const face = h("span", { key: avatar.art, class: "face" }, creature(avatar));
  return h("div", { class: "portrait", "aria-hidden": "true" }, face, h("bdi", {}, name));
}

/** Three of the cast in the sea, under an evening sky. */
export function seascape() {
  const waves = h("rect", { width: "100%", height: "100%", fill: "url(#art-waves-tile)" });
  return h(
    "div",
    { key: "seascape", class: "seascape", "aria-hidden": "true" },
    h("svg", { class: "waves" }, waves),
    h("div", {}, art("group")),
  );
}

/** A burst of rays behind a big moment. Its colour is `--ray`. */
export function rays() {
  return h("div", { key: "rays", class: "rays" });
}
