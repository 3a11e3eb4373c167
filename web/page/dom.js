// Brings the document in line with a description of it. Elements are changed in place, so focus,
// scrolling, a finger's hold and animations all survive a frame. Text only ever becomes text nodes.

/** @import { Action } from "../model.js" */
/**
 * @typedef {object} Extras
 * @property {string | number} [key] Tells siblings apart. An `id` serves as well.
 * @property {Action | null} [action] What a tap sends.
 * @property {boolean} [frozen] Its children stay as they were last drawn.
 * @property {(element: Element) => void} [created] Called after the first update.
 * @property {(element: Element) => void} [drawn] Called after each update.
 * @typedef {Extras & Record<string, unknown>} Props The rest are attributes, or `--properties`.
 * @typedef {{ tag: string, props: Props, children: Child[] }} Sketch
 * @typedef {Sketch | string | null | undefined | false} Child
 */

const EXTRAS = new Set(["key", "action", "frozen", "created", "drawn"]);
const CONTROL_TAGS = new Set(["a", "button", "input"]);
const SVG_TAGS = new Set(["svg", "path", "rect", "use"]);

/** @type {WeakMap<Node, { key: string, props: Props }>} */
const drawings = new WeakMap();

/**
 * @param {string} tag
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 * @returns {Sketch}
 */
export function h(tag, props, ...children) {
  return { tag, props, children: /** @type {Child[]} */ ([]).concat(...children) };
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Takes a layer that another covers away from the keyboard and from screen readers.
 * @param {Sketch} layer
 * @returns {Sketch}
 */
export function covered(layer) {
  return unfocusable({ ...layer, props: { ...layer.props, "aria-hidden": "true" } });
}

/**
 * @param {Sketch} sketch
 * @returns {Sketch}
 */
function unfocusable({ tag, props, children }) {
  const takesFocus = CONTROL_TAGS.has(tag) || "tabindex" in props;
  return {
    tag,
    props: takesFocus ? { ...props, tabindex: -1 } : props,
    children: children.map((child) => (child && typeof child === "object" ? unfocusable(child) : child)),
  };
}

/**
 * Setting an attribute of the root, even to the value that it has, restyles the whole page.
 * @param {Element} element
 * @param {string} attribute
 * @param {string | boolean} value
 */
export function change(element, attribute, value) {
  const text = value === true ? "" : value;
  if (text === false) element.removeAttribute(attribute);
  else if (element.getAttribute(attribute) !== text) element.setAttribute(attribute, text);
}

/** @param {Element | null} element */
export function actionOf(element) {
  return (element && drawings.get(element)?.props.action) ?? null;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, children) {
  /** @type {Map<string, Sketch | string>} */
  const wanted = new Map();
  children.forEach((child, place) => {
    if (!child) return;
    const name = typeof child === "string" ? null : (child.props.key ?? child.props["id"]);
    const key = `${typeof child === "string" ? "" : child.tag} ${name ?? `at ${place}`}`;
    wanted.set(wanted.has(key) ? `${key} at ${place}` : key, child);
  });

  // Removing first means that what stays need not move, which would cost it the focus.
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawings.get(node)?.key;
    if (key !== undefined && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }

  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(child);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
      drawings.set(node, { key, props: {} });
    } else {
      update(/** @type {HTMLElement} */ (node), key, child);
    }
  }
}

/** @param {Sketch | string} child */
function create(child) {
  if (typeof child === "string") return document.createTextNode(child);
  return SVG_TAGS.has(child.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", child.tag)
    : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {string} key
 * @param {Sketch} sketch
 */
function update(element, key, { props, children }) {
  const before = drawings.get(element)?.props;
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (EXTRAS.has(name) || value === before?.[name]) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === undefined || value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  drawings.set(element, { key, props });
  if (!before || !props.frozen) draw(element, children);
  if (!before) props.created?.(element);
  props.drawn?.(element);
}
