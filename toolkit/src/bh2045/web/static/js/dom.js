// Builds elements. A string always becomes text, so nothing that a user wrote can become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */
/** @typedef {(event: never) => void} Listener */

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.replace(/^on/, ""), /** @type {EventListener} */ (value));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value !== null && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A button. The second click of a double click is ignored, since it may land on a new button.
 * @param {string} label
 * @param {() => unknown} press
 * @param {Attributes} attributes
 */
export function button(label, press, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && press();
  return h("button", { type: "button", "data-key": label, onclick, ...attributes }, label);
}

/**
 * Replace an element's children. The focus passes to the new child with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement)
    ? document.activeElement?.getAttribute("data-key")
    : null;
  parent.replaceChildren(...nodes(children));
  if (key) focusOn(parent, `[data-key="${CSS.escape(key)}"]`);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {boolean} Whether there is such an element.
 */
export function focusOn(parent, selector) {
  const element = parent.querySelector(selector);
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  return element !== null;
}

/**
 * A table whose rows are headed by their first cells. It scrolls sideways where it is too wide.
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function dataTable(label, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([first, ...others]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      others.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label, "data-key": label },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
  );
}

/** @param {{ title: string, text: string }[]} topics */
export function glossary(topics) {
  const entries = topics.map(({ title, text }) =>
    h("div", {}, h("dt", {}, title), h("dd", {}, text)),
  );
  return h("dl", {}, entries);
}

/**
 * Words for screen readers alone.
 * @param {string} text
 */
export function unseen(text) {
  return h("span", { class: "unseen" }, text);
}
