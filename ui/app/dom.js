/** Making and patching elements. Text only ever goes in as text, never as markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Sets only what differs, since a screen reader may hear of every write. `null` removes an
 * attribute, and so does `false`, except in ARIA, where it is a value.
 *
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (isFlag) element.toggleAttribute(name, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {Element} element
 * @param {Child[]} children those that are `false`, `null` or `undefined` are left out
 */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  setChildren(element, ...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  setChildren(element, ...children);
  return element;
}

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export function button(content, onClick, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", () => onClick());
  return element;
}

/**
 * Marks a control as unavailable without `disabled`, which would drop the focus if it had it.
 *
 * @param {Element} control
 * @param {boolean} available
 */
export function setAvailable(control, available) {
  setAttributes(control, { "aria-disabled": available ? null : true });
}

/**
 * Lets the keyboard scroll `box` whenever `content` is too long for it.
 *
 * @param {Element} box
 * @param {Element} content
 */
export function keepScrollable(box, content) {
  const observer = new ResizeObserver(() => {
    setAttributes(box, { tabindex: box.scrollHeight > box.clientHeight ? 0 : null });
  });
  for (const part of [box, content]) observer.observe(part);
}

/** @param {string} text read by screen readers, and not drawn */
export const unseen = (text) => el("span", { class: "unseen" }, text);

let lastId = 0;

/** @param {Element} element given an id if it has none, so that ARIA can refer to it */
export function idOf(element) {
  element.id ||= `part-${++lastId}`;
  return element.id;
}
