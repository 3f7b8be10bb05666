// What the table says. There is room for one thing at a time, except that a task must stay.

import { button, byId, element, flag, update } from "./dom.js";
import { say } from "./labels.js";

/**
 * @import { Message } from "#types/Message"
 * @import { View } from "#types/View"
 */

/** A card as the session writes it in a sentence. */
const CARD = /((?:10|[\p{Lu}2-9])[♣♦♥♠])/u;
/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/**
 * @param {View} view
 * @param {import("./attention.js").Attention} attention
 */
export function drawWords(view, attention) {
  const asked = attention.note();
  const note = asked ?? (view.message ? null : view.decision);
  const message = asked ? null : view.message;
  const hasNews = message || note;
  const isGuided = !view.result && (view.keeps_guidance || !hasNews);
  write("guidance", view.guidance, { hidden: flag(!isGuided) });
  write("note", note ?? "", { hidden: flag(!note), "data-tone": note && "plain" });
  drawMessage("verdict", view.verdict);
  const brief = attention.isReasonHidden() && message?.brief;
  const hadFocus = byId("message").contains(document.activeElement);
  if (drawMessage("message", brief ? { ...message, text: brief } : message) && brief) {
    const why = button(say("why"), () => attention.showReason());
    byId("message").append(" ", why);
  }
  if (hadFocus && !brief) byId("hint").focus();
}

/**
 * Text with each card that it names in that card's colours.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(CARD).map((part, order) => {
    const suit = order % 2 ? SUITS[part.slice(-1)] : undefined;
    return suit ? element("b", { class: "chip", "data-suit": suit, translate: "no" }, part) : part;
  });
}

/**
 * @param {string} id
 * @param {Message | null} message
 */
function drawMessage(id, message) {
  return write(id, message?.text ?? "", { hidden: flag(!message), "data-tone": message?.tone ?? null });
}

/** @type {Map<string, string>} */
const written = new Map();

/**
 * Returns whether the text is new.
 * @param {string} id
 * @param {string} text
 * @param {Record<string, string | null>} attributes
 */
function write(id, text, attributes) {
  update(byId(id), attributes);
  if (written.get(id) === text) return false;
  written.set(id, text);
  byId(id).replaceChildren(...withCards(text));
  return true;
}
