// The page's fixed texts, from the session's catalogue.

import { icon } from "./art.js";
import { all, element, setText } from "./dom.js";

/** @type {Record<string, string>} */
let labels = {};

/** @param {string} key */
export function say(key) {
  return labels[key] ?? key;
}

/**
 * An element whose text follows the language.
 * @param {string} key
 * @param {"span" | "button"} tag
 * @param {Record<string, string>} [attributes]
 */
export function worded(key, tag, attributes) {
  return element(tag, { ...attributes, "data-text": key }, say(key));
}

/**
 * @param {string} language
 * @param {Record<string, string>} texts
 */
export function useLabels(language, texts) {
  labels = texts;
  document.documentElement.lang = language;
  document.title = say("name");
  for (const labelled of all("[data-label]"))
    labelled.setAttribute("aria-label", say(labelled.dataset.label ?? ""));
  for (const holder of all("[data-text]")) {
    const { text = "", icon: name } = holder.dataset;
    if (name && !holder.firstChild) holder.append(icon(name), element("span"));
    setText(holder.lastElementChild ?? holder, say(text));
  }
}
