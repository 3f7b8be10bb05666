// Where the table is longer than the window: brings what matters into sight, and says what lies beyond.

import { isOn } from "../appearance.js";
import { all, byId, flag, update } from "../dom.js";
import { pinPanel } from "../frame.js";

/** What matters, the most first. As many kinds are brought into sight as fit there together. */
const MATTERS = [
  "#tableau [data-link^='+']",
  "[data-spotlight=chain] [data-link]",
  "#tableau .pointed",
  "#tableau .blamed",
  "[data-spotlight=reason] .named",
];

/** A card is in sight when this much of its top is, in its ranks' heights. */
const SEEN = 1.5;

/** A cue's height in rem, and how many of those a window needs before it can spare two. */
const [CUE, CUED_WINDOW] = [1.5, 12];

export function connectScrolling() {
  addEventListener("scroll", showWhatIsBeyond, { passive: true });
  byId("further-down").addEventListener("click", () => glideBy(innerHeight * 0.5));
  byId("further-up").addEventListener("click", () => glideBy(-innerHeight * 0.5));
}

/**
 * @param {object} occasion
 * @param {boolean} occasion.hasNews the words have something new to say
 * @param {boolean} occasion.isAiming the player may be about to tap a card that is in sight
 */
export function bringIntoSight({ hasNews, isAiming }) {
  const bottom = document.documentElement.clientHeight - pinPanel();
  if (document.documentElement.dataset.pinned === "nothing" && hasNews) {
    byId("talk").scrollIntoView({ block: "nearest" });
  } else if (!isAiming) {
    const named = MATTERS.map((selector) => all(selector)).filter((cards) => cards.length > 0);
    const playable = all("#tableau .playable");
    const wanted = named.length > 0 ? named : [playable.slice(0, 1), playable];
    // With nothing to show, the piles are the most use.
    glideBy(shiftFor(wanted, bottom) ?? -scrollY);
  }
  showWhatIsBeyond();
}

/**
 * The least scrolling that shows the cards; `null` if there are none.
 * @param {HTMLElement[][]} kinds
 * @param {number} bottom
 */
function shiftFor(kinds, bottom) {
  const cue = cueHeight();
  let [least, most] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const spans of kinds.map((cards) => cards.map(spanOf))) {
    const from = Math.max(least, ...spans.map((span) => span.bottom + cue - bottom));
    const to = Math.min(most, ...spans.map((span) => span.top - cue));
    if (from <= to) [least, most] = [from, to];
  }
  return Number.isFinite(least) ? Math.max(least, Math.min(most, 0)) : null;
}

/**
 * The part of a card that must show, where it will lie once any flight is over.
 * @param {HTMLElement} card
 */
function spanOf(card) {
  const tableau = byId("tableau");
  const top =
    tableau.getBoundingClientRect().top + Number.parseFloat(card.style.translate.split(" ")[1] ?? "0");
  return { top, bottom: top + Number.parseFloat(tableau.style.getPropertyValue("--index")) * SEEN };
}

/** 0 where there are no cues. */
function cueHeight() {
  const { scrollHeight, clientHeight, dataset } = document.documentElement;
  const height = byId("ruler").offsetWidth * CUE;
  const isLong = scrollHeight > clientHeight && dataset.pinned !== "nothing";
  return isLong && clientHeight >= height * CUED_WINDOW ? height : 0;
}

function showWhatIsBeyond() {
  const isLong = cueHeight() > 0;
  const spans = (/** @type {string} */ selector) => (isLong ? all(selector).map(spanOf) : []);
  const [cards, playable] = [spans("#tableau [data-card]"), spans("#tableau .playable, #tableau .pointed")];
  const bottom = isLong ? byId("talk").getBoundingClientRect().top : 0;
  /** @type {[string, (span: { top: number, bottom: number }) => boolean][]} */
  const sides = [
    ["further-up", (span) => span.top < -1],
    ["further-down", (span) => span.bottom > bottom + 1],
  ];
  for (const [id, isBeyond] of sides)
    update(byId(id), { hidden: flag(!cards.some(isBeyond)), "data-playable": flag(playable.some(isBeyond)) });
}

/** @param {number} top */
function glideBy(top) {
  if (Math.abs(top) >= 1) scrollBy({ top: Math.ceil(top), behavior: isOn("still") ? "auto" : "smooth" });
}
