// Settings become attributes of the root element, where styles and scripts read them.

import { update } from "./dom.js";

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {import("#types/View").View} view */
export function applyAppearance({ settings, mode }) {
  /** @param {boolean} isOn */
  const flag = (isOn) => (isOn ? "" : null);
  update(document.documentElement, {
    "data-theme": settings.theme,
    // In the guided game only the card that it asks for is gold.
    "data-mark-playable": flag(settings.mark_playable && mode !== "lesson"),
    "data-four-colours": flag(settings.four_colours),
    "data-large-indices": flag(settings.large_indices),
    "data-letter-keys": flag(settings.letter_keys),
    "data-still": flag(settings.reduced_motion || prefersStillness.matches),
  });
}

/** @param {"still" | "letter-keys"} setting */
export function isOn(setting) {
  return document.documentElement.hasAttribute(`data-${setting}`);
}
