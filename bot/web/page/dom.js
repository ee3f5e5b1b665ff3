/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `h("p.note", { role: "status", onclick }, "text")`. Strings become text, never markup.
 * @param {string} name A tag, and its classes after dots.
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  set(made, attributes);
  fill(made, ...children);
  return made;
}

/** False, null and undefined take an attribute away. @param {Element} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value === false || value == null) element.removeAttribute(name);
    else {
      const text = value === true && !name.startsWith("aria-") ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/** @param {Element} parent @param {(Child | Child[])[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Whether `facts` differ from those that `element` was last drawn from. @param {Element} element @param {unknown} facts */
export function outdated(element, facts) {
  const key = JSON.stringify([document.documentElement.lang, facts]);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  return true;
}

/**
 * Fill `parent` again only if `facts` have changed, so that a view does not pull a button from under a finger.
 * The focus stays on the control with the same `name`.
 * @param {Element} parent @param {unknown} facts @param {() => Child | (Child | Child[])[]} draw
 */
export function refill(parent, facts, draw) {
  if (!outdated(parent, facts)) return;
  const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  fill(parent, ...[draw()].flat());
  if (focused) /** @type {HTMLElement?} */ (parent.querySelector(`[name="${CSS.escape(focused)}"]`))?.focus();
}

/** @param {string} selector @param {ParentNode} within */
export const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {string} selector @param {ParentNode} within */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {HTMLElement} element @param {Record<string, string | number>} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/** One of the symbols in index.html. @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  set(svg, { class: "icon", "aria-hidden": true });
  set(use, { href: `#icon-${name}` });
  svg.append(use);
  return svg;
}
