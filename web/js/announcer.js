// What a screen reader is told. The verdict has a region of its own, so that it follows the news of
// a move instead of replacing it.

import { byId, element } from "./dom.js";

/** @param {import("#types/Reply").Reply} reply */
export function announceReply({ view, announcement, news }) {
  announce([
    view.tick_in === null && announcement,
    news.includes("task") && view.guidance,
    news.includes("result") && `${view.result?.headline}. ${view.result?.comparison}`,
    news.includes("message") && view.message?.text,
  ]);
  announce([news.includes("verdict") && view.verdict?.text], "verdict-announcer");
}

/**
 * @param {(string | false | null | undefined)[]} sentences
 * @param {string} [region]
 */
export function announce(sentences, region = "announcer") {
  const text = sentences.filter(Boolean).join(" ");
  // A new node is read out even when it repeats the last one.
  if (text) byId(region).replaceChildren(element("span", {}, text));
}
