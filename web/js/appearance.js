// Settings become attributes of the root element, where styles and scripts read them.

import { update } from "./dom.js";

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {import("#types/Theme").Theme} */
let theme = "system";

function applyTheme() {
  const isDark = theme === "system" ? prefersDark.matches : theme === "dark";
  update(document.documentElement, { "data-theme": isDark ? "dark" : "light" });
}

applyTheme();
prefersDark.addEventListener("change", applyTheme);

/** @param {import("#types/View").View} view */
export function applyAppearance({ settings, mode, is_free, is_newcomer }) {
  /** @param {boolean} isOn */
  const flag = (isOn) => (isOn ? "" : null);
  theme = settings.theme;
  applyTheme();
  update(document.documentElement, {
    "data-mode": mode,
    "data-newcomer": flag(is_newcomer),
    // Where one card is the point, only that card is gold.
    "data-mark-playable": flag(settings.mark_playable && is_free),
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
