// Builds elements. Strings always go in as text, never as markup.

const COLOURS = 8;

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
export function button(className, action, ...children) {
  const element = html("button", className, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * A shape from sprites.svg.
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export function sprite(name, attributes = {}) {
  return svg("use", { href: `#sprite-${name}`, ...attributes });
}

/**
 * @param {string} name
 * @param {string} [className]
 */
export function icon(name, className = name) {
  return svg("svg", { class: `icon ${className}`, "aria-hidden": "true" }, sprite(name));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`no element #${id}`);
  return element;
}

/**
 * Leaves a text that is already right alone, which spares the browser its layout.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  const node = element.firstChild;
  if (!node) element.append(String(text));
  else if (node.nodeValue !== String(text)) node.nodeValue = String(text);
}

/**
 * As `setText`, for an attribute.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * The class that gives a shark's colour.
 * @param {number} shark 0 for what is not a shark's
 */
export function colourOf(shark) {
  return shark ? `colour-${(shark - 1) % COLOURS}` : "colourless";
}
