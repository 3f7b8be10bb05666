// Chooses how the page's parts are arranged. Media queries can't: they don't see large print.

import { byId, update } from "./dom.js";

/** A panel that would cover more of the window than this scrolls with the cards instead. */
const MOST_PINNED = 0.5;

/**
 * @param {number} width
 * @param {number} height
 * @param {number} rem
 */
function chooseFrame(width, height, rem) {
  const [across, down] = [width / rem, height / rem];
  if (across >= 44 && down >= 34) {
    const pile = Math.min(width * 0.088, height * 0.095);
    return { name: "wide", pile, shape: 1.4 };
  }
  if (across >= 30 && width > height) {
    const pile = Math.min((width - 11.5 * rem) / 8.8, Math.max(44, height * 0.12));
    return { name: "sideways", pile, shape: 1.05 };
  }
  const name = across >= 19.5 ? "upright" : "narrow";
  const beside = (name === "upright" ? 8.6 : 4.2) * rem;
  const pile = Math.max(36, Math.min((width - beside) / 4.15, Math.max(44, height * 0.064)));
  return { name, pile, shape: down >= 50 ? 1.15 : down >= 44 ? 1.02 : 0.92 };
}

/** @param {() => void} onChange the cards have another room than before */
export function connectFrame(onChange) {
  const root = document.documentElement;
  let known = "";

  function fit() {
    const rem = Number.parseFloat(getComputedStyle(root).fontSize);
    const size = `${[root.clientWidth, root.clientHeight, rem, byId("trouble").offsetHeight]}`;
    if (size === known) return false;
    known = size;
    const { name, pile, shape } = chooseFrame(root.clientWidth, root.clientHeight, rem);
    update(root, { "data-frame": name });
    const { style } = byId("foundations");
    style.setProperty("--w", `${Math.floor(pile)}px`);
    style.setProperty("--h", `${Math.round(pile * shape)}px`);
    return true;
  }

  const refit = () => fit() && onChange();
  addEventListener("resize", refit);
  // The ruler is one rem long, so it tells when the size of text changes.
  const rulers = new ResizeObserver(() => requestAnimationFrame(refit));
  for (const id of ["ruler", "trouble"]) rulers.observe(byId(id));

  const panel = byId("panel");
  const pin = () => panel.classList.toggle("loose", panel.offsetHeight > root.clientHeight * MOST_PINNED);
  new ResizeObserver(pin).observe(panel);
  addEventListener("resize", pin);
  fit();
}
