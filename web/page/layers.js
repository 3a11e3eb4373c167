// What lies over the page: a sheet, a prompt, a banner, and word of a lost link.

import { creature } from "./art.js";
import { bubble, cardRow } from "./cards.js";
import { classes, covered, h } from "./dom.js";
import { invitationBox } from "./invitation.js";
import { keyHelp } from "./keys.js";
import { button, buttonRow, controlled, icon, iconButton, list, note, options, subject } from "./parts.js";

/** @import { Control, Passage, Picture, Prompt, Screen, Sheet, Words } from "../model.js" */
/** @import { Local } from "./pages.js" */

/**
 * @param {Screen} screen
 * @param {Local} local
 */
export function layers(screen, local) {
  const { page, sheet, prompt, bull, banner, words, table_screen } = screen;
  const seatAdvice = words[local.longOffline ? "browser-offline-long" : "browser-offline-hint"];
  const advice = table_screen ? words["browser-screen-offline"] : seatAdvice;
  const lower = sheet && sheetLayer(sheet, prompt ? null : bull, words, local.awakeTip);
  return [
    lower && (prompt ? covered(lower) : lower),
    prompt && promptLayer(prompt, bull),
    h(
      "div",
      { key: "notices", class: "notices", role: "status" },
      // The core has a banner spoken as well, so here it is only for the eye.
      banner &&
        h(
          "p",
          { key: banner.text, class: classes("notice", banner.warning && "warning"), "aria-hidden": "true" },
          banner.text,
        ),
      local.asksForTap &&
        local.link === "live" &&
        h("p", { key: "tap", class: "notice tap" }, words["browser-screen-tap"]),
      local.link === "offline" && local.offer && offerNotice(local.offer),
      local.link === "offline" &&
        !local.offer &&
        h(
          "div",
          { class: "notice offline" },
          note("lead", words["browser-offline"]),
          note("", (page.type !== "home" || local.longOffline) && advice),
        ),
    ),
  ];
}

/** @param {NonNullable<Local["offer"]>} offer */
function offerNotice({ key, text, button }) {
  const accept = { type: "button", class: "button primary", "data-control": "follow", "data-ready": "" };
  return h(
    "div",
    { key: `offer ${key}`, class: "notice offline offer" },
    note("lead", text),
    button && h("button", { ...accept, "data-candidate": key }, button),
  );
}

/**
 * Over a game that goes on, Bull! stays where it was, so that reading never costs a call.
 * @param {string} key
 * @param {Control | null} bull
 * @param {import("./dom.js").Child[]} children
 */
function veil(key, bull, ...children) {
  const call = bull && h("div", { class: "call" }, h("div", { class: "moves" }, button(bull)));
  return h("div", { key, class: classes("veil", bull && "over-game"), "data-layer": "" }, children, call);
}

/**
 * @param {Sheet} sheet
 * @param {Control | null} bull
 * @param {Words} words
 * @param {string | false} tip
 */
function sheetLayer({ id, title, invitation, passages, footer, dismiss, takes_tips }, bull, words, tip) {
  return veil(
    `sheet ${id}`,
    bull,
    h("div", { class: "outside", "data-control": "outside", action: dismiss.action }),
    h(
      "div",
      { class: "sheet", role: "dialog", "aria-labelledby": "sheet-title" },
      h(
        "div",
        { class: "top" },
        h("h2", { id: "sheet-title", class: "grow", "data-start": "", tabindex: -1 }, title),
        iconButton(dismiss, "close"),
      ),
      h(
        "div",
        { class: "scroll", tabindex: 0 },
        invitation && invitationBox(invitation),
        passages.map(passage),
        takes_tips && note("dim", tip),
        takes_tips && keyHelp(words),
      ),
      buttonRow(footer),
    ),
  );
}

/** @param {Passage} passage */
function passage({ heading, picture, paragraphs, lines, controls, inline }) {
  return h(
    "section",
    {},
    heading && h("h3", {}, heading),
    picture && illustration(picture),
    paragraphs.map((paragraph) => note("paragraph", paragraph)),
    list(lines),
    inline
      ? options(controls)
      : controls.length > 0 && h("ul", { key: "controls", class: "box" }, controls.map(choice)),
  );
}

/** @param {Picture} picture */
function illustration({ avatar, bubble: claim, cards, spoken }) {
  const props = { class: "picture", role: "img", "aria-label": spoken };
  return h("div", props, creature(avatar), claim && bubble(claim), cardRow(cards));
}

/** @param {Control} control */
function choice(control) {
  return h(
    "li",
    { key: control.id },
    controlled(
      control,
      { class: `row ${control.tone}` },
      subject(control),
      " ",
      h("span", { class: "dim" }, control.detail),
      control.chosen !== null && h("span", { class: "tick" }, control.chosen && icon("check")),
    ),
  );
}

/**
 * @param {Prompt} prompt
 * @param {Control | null} bull
 */
function promptLayer({ id, title, body, controls }, bull) {
  // The page shows no keys on its buttons, so an answer by one would come as a surprise.
  const answers = controls.map((control) => button({ ...control, keys: [] }));
  return veil(
    `prompt ${id}`,
    bull,
    h(
      "div",
      {
        class: "prompt",
        role: "alertdialog",
        "aria-labelledby": "prompt-title",
        "aria-describedby": "prompt-body",
        "data-start": "",
        tabindex: 0,
      },
      h("h2", { id: "prompt-title" }, title),
      h("p", { id: "prompt-body" }, body),
      h("div", { class: "choices" }, answers),
    ),
  );
}
