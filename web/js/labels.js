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
 * @param {string} language
 * @param {Record<string, string>} texts
 */
export function useLabels(language, texts) {
  labels = texts;
  document.documentElement.lang = language;
  document.title = say("name");
  for (const labelled of all("[data-label]"))
    labelled.setAttribute("aria-label", say(labelled.dataset.label ?? ""));
  for (const worded of all("[data-text]")) {
    const { text = "", icon: name } = worded.dataset;
    if (name && !worded.firstChild) worded.append(icon(name), element("span"));
    setText(worded.lastElementChild ?? worded, say(text));
  }
}
