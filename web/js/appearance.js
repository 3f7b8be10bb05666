// Settings become attributes of the root element, where styles and scripts read them.

import { isOnPublicAddress } from "./address.js";
import { flag, update } from "./dom.js";

/** @import { Settings } from "#types/Settings" */

const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

/** @type {Pick<Settings, "table" | "theme">} */
let chosen = { table: null, theme: "system" };

/** Until a colour is chosen, a liking for the dark picks one. */
export function tableColour() {
  const isDark = chosen.theme === "system" ? prefersDark.matches : chosen.theme === "dark";
  return chosen.table ?? (isDark ? "night" : "green");
}

function applyColour() {
  if (root.dataset.table === tableColour()) return;
  root.dataset.table = tableColour();
  const edge = getComputedStyle(root).getPropertyValue("--felt-edge");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", edge);
}

root.toggleAttribute("data-public", isOnPublicAddress());
applyColour();
prefersDark.addEventListener("change", applyColour);

/** @param {import("#types/View").View} view */
export function applyAppearance({ settings, mode, is_free, is_newcomer }) {
  chosen = settings;
  applyColour();
  update(root, {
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
  return root.hasAttribute(`data-${setting}`);
}
