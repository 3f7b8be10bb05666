// Hands something over to a friend: by the system's sheet, or else the clipboard, or else by eye.

import { isOnPublicAddress, linkOrCode } from "./address.js";
import { byId, setText } from "./dom.js";
import { say } from "./labels.js";

/**
 * Returns what to tell the player. Call it from inside a gesture: only then will a browser share or copy.
 * @param {string} text
 */
export async function send(text) {
  try {
    await navigator.share({ text });
    return "";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "";
  }
  return copy(text);
}

/**
 * Returns what to tell the player: that it is copied, or else the text, to copy by hand.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return say("copied-for-sending");
  } catch {
    return text;
  }
}

/**
 * A link, or a code with what to do with it.
 * @param {string} fragment
 */
export function wayTo(fragment) {
  return isOnPublicAddress() ? linkOrCode(fragment) : `${say("code-how")} ${fragment}`;
}

/** @param {import("#types/View").View} view */
export async function sendResult({ share, puzzle_link }) {
  if (!share) return;
  // A game's title has its deal's number, which does for a code.
  const hasWay = isOnPublicAddress() || puzzle_link !== null;
  setText(byId("shared"), await send(hasWay ? `${share.text}\n${wayTo(share.link)}` : share.text));
}

/**
 * "Copied" is about one result, and goes with it.
 * @param {import("#types/View").View} view
 * @param {import("#types/View").View | undefined} before
 */
export function forgetSending({ share, game }, before) {
  if (share?.text !== before?.share?.text || game !== before?.game) setText(byId("shared"), "");
}
