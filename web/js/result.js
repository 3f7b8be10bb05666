// The card that ends a game.

import { isOnPublicAddress, linkTo } from "./address.js";
import { byId, described, setText, update } from "./dom.js";
import { say } from "./labels.js";

/** @import { View } from "#types/View" */

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function drawResult({ result, celebration, won, share }, before) {
  if (!share) for (const id of ["result-shared", "panel-shared"]) setText(byId(id), "");
  update(byId("result"), { hidden: result ? null : "" });
  update(byId("tableau"), { "data-result": result && (won ? "won" : "lost") });
  if (!result || JSON.stringify(result) === JSON.stringify(before?.result)) return;
  setText(byId("result-title"), celebration ?? say("lost-banner"));
  setText(byId("result-score"), result.headline);
  byId("result-figures").replaceChildren(...result.figures.map(described));
}

/**
 * Call it from inside a gesture, since only then will a browser share or copy.
 * @param {View} view
 */
export async function shareResult({ result, share }) {
  if (!share) return;
  const text = isOnPublicAddress() ? `${share.text}\n${linkTo(share.link)}` : share.text;
  const status = byId(result ? "result-shared" : "panel-shared");
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    setText(status, say("copied-for-sending"));
  } catch (error) {
    // With no way to hand it over, it is shown for copying by hand.
    if (!(error instanceof DOMException && error.name === "AbortError")) setText(status, text);
  }
}
