// The arrow keys, which with OK are all that a TV's remote has. Left and right go through the
// controls in their order, so each is reached. Up and down go to the nearest, or scroll.

import { topLayer } from "./focus.js";

const SCROLL_STEP_PX = 60;

/**
 * @param {Element} layer
 * @param {string} selector
 */
function shown(layer, selector) {
  const all = /** @type {HTMLElement[]} */ ([...layer.querySelectorAll(selector)]);
  return all.filter(
    (element) => element.offsetParent !== null && getComputedStyle(element).visibility === "visible",
  );
}

/**
 * @param {HTMLElement[]} controls
 * @param {1 | -1} step
 */
function following(controls, step) {
  const place = controls.findIndex((control) => control === document.activeElement);
  if (place < 0) return controls[step > 0 ? 0 : controls.length - 1];
  return controls[(place + step + controls.length) % controls.length];
}

/**
 * @param {HTMLElement[]} controls
 * @param {Element} from
 * @param {1 | -1} step Down, or up.
 */
function nearest(controls, from, step) {
  const here = from.getBoundingClientRect();
  const places = controls.map((control) => {
    const there = control.getBoundingClientRect();
    const ahead = step > 0 ? there.top - here.bottom : here.top - there.bottom;
    const aside = Math.abs(there.left + there.right - here.left - here.right) / 2;
    // The next row comes first, however far to the side its controls are.
    return { control, isAhead: ahead > -here.height / 2, distance: ahead + aside / 20 };
  });
  return places.filter(({ isAhead }) => isAhead).sort((a, b) => a.distance - b.distance)[0]?.control;
}

/**
 * Scrolls the layer's text, unless its end or the next of its controls is in sight.
 * @param {Element} layer
 * @param {HTMLElement | undefined} next
 * @param {1 | -1} step
 */
function scrollText(layer, next, step) {
  const text = layer.querySelector(".scroll") ?? layer.querySelector(".prompt") ?? layer;
  if (next && text.contains(next)) {
    const [box, control] = [text.getBoundingClientRect(), next.getBoundingClientRect()];
    if (control.top < box.bottom && control.bottom > box.top) return false;
  }
  const before = text.scrollTop;
  text.scrollTop += step * SCROLL_STEP_PX;
  return text.scrollTop !== before;
}

/** @param {KeyboardEvent} event */
export function followArrow(event) {
  const [layer, focused] = [topLayer(), document.activeElement];
  const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
  if (!layer || (isSideways && focused instanceof HTMLInputElement)) return;
  event.preventDefault();
  const controls = shown(layer, "button, a, input");
  const current = controls.find((control) => control === focused);
  if (isSideways) {
    const step = (event.key === "ArrowRight") !== (document.dir === "rtl") ? 1 : -1;
    // They keep to the hand, so that no arrow too many puts Bull! under the next Enter.
    const cards = shown(layer, ".picks button, .stacks button");
    const inHand = cards.length > 0 && (!current || cards.includes(current));
    return following(inHand ? cards : controls, step)?.focus();
  }
  const step = event.key === "ArrowDown" ? 1 : -1;
  const next = current ? nearest(controls, current, step) : controls[0];
  if (!current && next) next.focus();
  else if (!scrollText(layer, next, step)) next?.focus();
}
