// What each intention asks of the session, or shows without asking.

import { frameDrawn } from "../dom.js";

/**
 * @import { Action } from "#types/Action"
 * @import { View } from "#types/View"
 */

/**
 * @param {object} page
 * @param {(action: () => Action | null, after?: Promise<unknown>) => Promise<unknown>} page.play sends
 * what the function gives when its turn comes, unless the screen has changed by then
 * @param {(card: number) => (() => void) | null} page.launch
 * @param {() => View} page.view
 * @param {() => void} page.redraw
 * @param {import("../attention.js").Attention} page.attention
 * @returns {import("./recogniser.js").Intentions}
 */
export function intentionsFor({ play, launch, view, redraw, attention }) {
  /** @param {Action} action */
  const command = (action) => play(() => action);
  /** @param {number} id */
  const pileOf = (id) => view().table.foundations.find((pile) => pile.id === id);
  /**
   * Quick taps each take the card that is on top by the time that their turn comes.
   * @param {number} id
   */
  function transferFrom(id) {
    const top = pileOf(id)?.cards.at(-1);
    return top ? { tap: top.id } : null;
  }

  /** @param {number} card */
  function tap(card) {
    const confirm = launch(card);
    // Drawing a quick reply must not hold up the flight's first frame.
    const hasLeft = confirm ? frameDrawn() : undefined;
    play(() => ({ tap: card }), hasLeft).then(confirm);
  }

  return {
    command,
    card(card, isByFinger) {
      // A finger can't hover, so its first tap on a choice only shows the chain.
      const preview = attention.preview();
      const isSeen = preview?.card === card && preview.isTapped;
      if (isByFinger && !isSeen && attention.chainOf(card)) attention.turnTo({ card, isTapped: true });
      else tap(card);
    },
    consider(card) {
      if (card !== null && attention.chainOf(card)) attention.turnTo({ card });
      else if (attention.preview() && !attention.preview()?.isTapped) attention.turnTo(null);
    },
    pile(id) {
      const { suit = "", met } = pileOf(id) ?? {};
      if (met) play(() => transferFrom(id));
      else if (view().is_free || view().lost) attention.toggle({ suit });
    },
    async drop(card, pile) {
      if (pile === null || !(await command({ drop: [card, pile] }))) redraw();
    },
    // With no big button, moving on is refused with the reason.
    onward: () => play(() => view().buttons.big?.action ?? "advance"),
    sun: () => attention.toggle("sun"),
    felt: () => attention.turnTo(null),
  };
}
