// The pieces that pages are made of.

import { creature } from "./art.js";
import { classes, h } from "./dom.js";

/** @import { Avatar, Control, Line, Phrase } from "../model.js" */
/** @import { Child, Props } from "./dom.js" */

const EYE = "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zm7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  rules: "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0m7-2.5c0-4 6-4 6 0 0 2-3 2-3 4.5m0 3.2v.1",
  leave: "M15 5l-7 7 7 7",
  onward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5L19 7",
  shown: EYE,
  hidden: `${EYE}M4 21L20 3`,
};

/** @param {keyof ICONS} name */
export function icon(name) {
  const props = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return h("svg", props, h("path", { d: ICONS[name] }));
}

/**
 * The start of a row: who or what it is about.
 * @param {{ avatar: Avatar | null, label: string, note: string | null }} row
 */
export function subject({ avatar, label, note }) {
  const text = h("span", {}, h("bdi", {}, label), " ", note && h("small", { class: "dim" }, note));
  return h("span", { class: "subject" }, creature(avatar), text);
}

/** @param {Phrase} words */
export function phrase({ spans }) {
  return spans.map((span) => (span.strong ? h("strong", {}, span.text) : span.text));
}

/**
 * A line of text, if there is any.
 * @param {string} style
 * @param {string | null | false} text
 */
export function note(style, text) {
  return text && h("p", { class: style }, text);
}

/**
 * Anything that takes taps. It is never `disabled`, which would throw away the focus.
 * @param {{ id: string, spoken: string, action: Control["action"], keys?: string[] }} target
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function tappable({ id, spoken, action, keys }, props, ...children) {
  const common = { key: id, type: "button", "data-control": id, "aria-label": spoken, action };
  return h(
    "button",
    { ...common, "data-ready": action && "", "data-keys": keys?.join(" ") || null, ...props },
    ...children,
  );
}

/**
 * @param {Control} control
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function controlled(control, props, ...children) {
  const states = {
    "aria-disabled": !control.enabled,
    "aria-busy": control.busy,
    "aria-pressed": control.chosen === null ? null : String(control.chosen),
  };
  return tappable(control, { ...states, ...props }, ...children);
}

/** @param {Control} control */
export function button(control) {
  return controlled(
    control,
    { class: `button ${control.tone}` },
    h("span", {}, control.chosen && icon("check"), control.label),
    " ",
    control.detail && h("small", {}, control.detail),
  );
}

/**
 * @param {Control} control
 * @param {keyof ICONS} name
 */
export function iconButton(control, name) {
  return controlled(control, { class: `quiet ${name}`, title: control.label }, icon(name));
}

/** @param {Control[]} controls */
export function buttonRow(controls) {
  return controls.length > 0 && h("div", { class: "buttons" }, controls.map(button));
}

/**
 * Short choices, side by side.
 * @param {Control[]} controls
 */
export function options(controls) {
  /** @param {Control} control */
  const option = (control) =>
    controlled(
      control,
      { class: classes("button option", control.avatar && "pictured") },
      creature(control.avatar),
      h("span", {}, control.chosen && icon("check"), control.label),
      " ",
      control.detail && h("small", {}, control.detail),
    );
  return controls.length > 0 && h("div", { key: "options", class: "options" }, controls.map(option));
}

/** @param {Line[]} lines */
export function list(lines) {
  const rows = lines.map((line) => {
    const style = classes("row", line.strong && "strong");
    const cells = [
      subject(line),
      " ",
      h("span", { class: "dim" }, line.detail),
      line.score && h("b", { class: "score" }, line.score),
    ];
    return line.opens
      ? h("li", { key: line.id }, tappable(line, { class: style }, cells, icon("onward")))
      : h("li", { key: line.id }, spokenAs(line.spoken, h("div", { class: style }, cells)));
  });
  return rows.length > 0 && h("ul", { class: "box" }, rows);
}

/**
 * Shows one thing, and gives a screen reader the core's sentence in its place.
 * @param {string} spoken
 * @param {import("./dom.js").Sketch} shown
 */
export function spokenAs(spoken, shown) {
  return [
    h("span", { class: "unseen" }, spoken),
    { ...shown, props: { ...shown.props, "aria-hidden": "true" } },
  ];
}

/**
 * The page's heading, where the focus starts.
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function heading(props, ...children) {
  return h("h1", { "data-start": "", tabindex: -1, ...props }, ...children);
}

/** @param {string | null} word */
export function stamp(word) {
  return word && h("p", { key: word, class: "stamp", "aria-hidden": "true" }, word);
}

/** @param {{ leave: Control, rules: Control, menu: Control }} page */
export function topBar({ leave, rules, menu }) {
  return h(
    "div",
    { key: "top", class: "top" },
    controlled(leave, { class: "quiet" }, icon("leave"), leave.label),
    h("span", { class: "grow" }),
    iconButton(rules, "rules"),
    iconButton(menu, "menu"),
  );
}

/**
 * What stays at the foot of a page while the rest scrolls.
 * @param {{ status: string | null, controls: Control[] }} page
 * @param {Child} [first]
 */
export function footing({ status, controls }, first) {
  const waiting = h("div", { role: "status" }, note("lead", status));
  return h("div", { key: "footing", class: "footing" }, first, waiting, buttonRow(controls));
}
