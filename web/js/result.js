// How a game ended: its stars, a word of praise and one fair comparison.

import { byId, flag, setText, update } from "./dom.js";
import { say } from "./labels.js";
import { drawStars } from "./table/sun.js";
import { withCards } from "./words.js";

/** @import { View } from "#types/View" */

/**
 * @param {View} view
 * @param {View | undefined} before
 */
export function drawResult({ result, celebration, won, game }, before) {
  update(byId("result"), { hidden: flag(!result) });
  update(byId("app"), { "data-result": result && (won ? "won" : "lost") });
  if (!result || JSON.stringify(result) === JSON.stringify(before?.result)) return;
  // Drawn again, the stars would rise again.
  if (result.stars !== before?.result?.stars || game !== before.game)
    byId("result-stars").replaceChildren(...(won ? [drawStars(result.stars)] : []));
  setText(byId("result-title"), celebration ?? say("lost-banner"));
  setText(byId("result-score"), result.headline);
  byId("result-praise").replaceChildren(...(result.praise ? withCards(result.praise) : []));
  setText(byId("result-comparison"), result.comparison);
}
