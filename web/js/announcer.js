// What a screen reader is told. The verdict has a region of its own, so that it follows the news of
// a move instead of replacing it.

import { byId, element } from "./dom.js";

/**
 * @import { Message } from "#types/Message"
 * @import { Reply } from "#types/Reply"
 * @import { View } from "#types/View"
 */

/**
 * @param {Reply} reply
 * @param {View | undefined} before
 */
export function announceReply({ view, announcement, events }, before) {
  const isNews = view.message?.text !== before?.message?.text || events.includes("refused");
  const isGuided = ["lesson", "flashback", "puzzle"].includes(view.mode);
  announce([
    view.mode === "running" ? null : announcement,
    isGuided && view.guidance !== before?.guidance ? view.guidance : null,
    view.result && !before?.result ? `${view.result.headline}.` : null,
    isNews ? worthHearing(view.message) : null,
  ]);
  if (view.verdict?.text !== before?.verdict?.text)
    announce([worthHearing(view.verdict)], "verdict-announcer");
}

/**
 * @param {(string | null)[]} sentences
 * @param {string} [region]
 */
export function announce(sentences, region = "announcer") {
  const text = sentences.filter(Boolean).join(" ");
  // A new node is read out even when it repeats the last one.
  if (text) byId(region).replaceChildren(element("span", {}, text));
}

/** @param {Message | null} message */
function worthHearing(message) {
  return message && message.tone !== "thinking" ? message.text : null;
}
