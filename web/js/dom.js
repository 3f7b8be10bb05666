// Small helpers for building the page. Text always goes in as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export function byId(id) {
  return typedById(id, HTMLElement);
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typedById(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * The nearest match around an event's target.
 * @param {Event} event
 * @param {string} selector
 */
export function targetOf(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {"svg" | "use" | "g" | "path" | "circle"} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function drawing(tag, attributes, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(label, onClick) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** @param {[name: string, figure: string]} entry of a description list */
export function described([name, figure]) {
  return element("div", {}, element("dt", {}, name), element("dd", {}, figure));
}

/**
 * Sets or removes attributes, touching only those that differ so that nothing restyles for nothing.
 * @param {Element} target
 * @param {Record<string, string | null>} attributes
 */
export function update(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (target.getAttribute(name) === value) continue;
    if (value === null) target.removeAttribute(name);
    else target.setAttribute(name, value);
  }
}

/**
 * The value for `update` of an attribute that is only there or not.
 * @param {unknown} isOn
 */
export function flag(isOn) {
  return isOn ? "" : null;
}

/**
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Children that stay are left alone, so that one arriving late takes neither a press nor the focus.
 * @param {Element} holder
 * @param {{ key: string, make: () => Element }[]} wanted
 */
export function keepChildren(holder, wanted) {
  const known = new Map([...holder.children].map((it) => [it.getAttribute("data-key"), it]));
  for (const [key, it] of known) if (!wanted.some((child) => child.key === key)) it.remove();
  for (const [order, { key, make }] of wanted.entries()) {
    const it = known.get(key) ?? make();
    update(it, { "data-key": key });
    if (holder.children[order] !== it) holder.insertBefore(it, holder.children[order] ?? null);
  }
}

/** @param {() => void} work */
export function afterFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/** @returns {Promise<void>} */
export function frameDrawn() {
  return new Promise((drawn) => afterFrame(drawn));
}

/** @param {Record<string, boolean>} flags */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/**
 * @template {Element} T
 * @param {T} made
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function fill(made, attributes, children) {
  update(made, attributes);
  made.append(...children);
  return made;
}
