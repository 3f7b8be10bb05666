// Hands something over to a friend: by the system's sheet, or else the clipboard, or else by eye.

import { isOnPublicAddress, linkTo } from "./address.js";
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
  try {
    await navigator.clipboard.writeText(text);
    return say("copied-for-sending");
  } catch {
    return text;
  }
}

/** @param {import("#types/View").View} view */
export async function sendResult({ share }) {
  if (!share) return;
  const text = isOnPublicAddress() ? `${share.text}\n${linkTo(share.link)}` : share.text;
  setText(byId("shared"), await send(text));
}

/**
 * "Copied" is about one result, and goes with it.
 * @param {import("#types/View").View} view
 * @param {import("#types/View").View | undefined} before
 */
export function forgetSending({ share, game }, before) {
  if (share?.text !== before?.share?.text || game !== before?.game) setText(byId("shared"), "");
}
