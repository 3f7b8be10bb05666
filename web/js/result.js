// The card that ends a game.

import { isOnPublicAddress, linkTo } from "./address.js";
import { byId, element, setText, update } from "./dom.js";
import { say } from "./labels.js";

/** @import { View } from "#types/View" */

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function drawResult({ result, celebration, won }, before) {
  update(byId("result"), { hidden: result ? null : "" });
  update(byId("tableau"), { "data-result": result && (won ? "won" : "lost") });
  if (!result || JSON.stringify(result) === JSON.stringify(before?.result)) return;
  setText(byId("result-title"), celebration ?? say("lost-banner"));
  setText(byId("result-score"), result.headline);
  if (!before?.result) setText(byId("result-shared"), "");
  const row = (/** @type {[string, string]} */ [name, figure]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, figure));
  byId("result-figures").replaceChildren(...result.figures.map(row));
}

/**
 * Call it from inside a gesture, since only then will a browser share or copy.
 * @param {View} view
 */
export async function shareResult({ result, deal_link }) {
  const text = [result?.share, isOnPublicAddress() && linkTo(deal_link)].filter(Boolean).join("\n");
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    setText(byId("result-shared"), say("copied-for-sending"));
  } catch (error) {
    // With no way to hand it over, it is shown for copying by hand.
    if (!(error instanceof DOMException && error.name === "AbortError")) setText(byId("result-shared"), text);
  }
}
