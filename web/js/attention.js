// What the player is looking into: a suit, the sun, a card's chain or a hint's reason. The session
// knows nothing of it, and it tells only what lies on the table.

import { say } from "./labels.js";

/**
 * @import { View } from "#types/View"
 * @typedef {{ suit: string } | { card: number, isTapped?: boolean } | "sun" | null} Subject
 */

export class Attention {
  /** @type {Subject} */
  #subject = null;
  /** @type {string | undefined} */
  #explained;
  #view;
  #onChange;

  /**
   * @param {() => View} view
   * @param {() => void} onChange
   */
  constructor(view, onChange) {
    this.#view = view;
    this.#onChange = onChange;
  }

  /** @param {Subject} subject */
  turnTo(subject) {
    if (JSON.stringify(subject) === JSON.stringify(this.#subject)) return;
    this.#subject = subject;
    this.#onChange();
  }

  /** @param {Subject} subject */
  toggle(subject) {
    this.turnTo(JSON.stringify(subject) === JSON.stringify(this.#subject) ? null : subject);
  }

  /**
   * Call before a reply is drawn. A lit suit is something to play by, so it outlasts moves.
   * @param {import("#types/Reply").Reply} reply
   */
  follow({ events, news }) {
    const isOver = events.some((event) => ["switched", "won", "lost"].includes(event));
    const isOutdated = events.some((event) => event !== "starred") || news.includes("message");
    if (isOver || news.includes("message") || (isOutdated && !this.suit())) this.#subject = null;
    if (isOutdated) this.#explained = undefined;
  }

  suit() {
    const subject = this.#subject;
    return subject && subject !== "sun" && "suit" in subject ? subject.suit : null;
  }

  /** The card whose chain is on show. */
  preview() {
    const subject = this.#subject;
    if (!subject || subject === "sun" || !("card" in subject)) return null;
    const chain = this.chainOf(subject.card);
    return chain && { ...subject, chain };
  }

  /** @param {number} id */
  chainOf(id) {
    const { columns, extra_rows } = this.#view().table;
    return [...columns, ...extra_rows].flatMap(({ cards }) => cards).find((card) => card.id === id)?.chain;
  }

  note() {
    const [{ sun, table }, preview] = [this.#view(), this.preview()];
    if (this.#subject === "sun") return sun.label;
    if (preview) return preview.isTapped ? `${preview.chain.text} ${say("tap-again")}` : preview.chain.text;
    return table.foundations.find(({ suit }) => suit === this.suit())?.suit_note ?? null;
  }

  isReasonHidden() {
    const { message } = this.#view();
    return !!message?.brief && message.text !== this.#explained;
  }

  showReason() {
    this.#explained = this.#view().message?.text;
    this.#onChange();
  }
}
