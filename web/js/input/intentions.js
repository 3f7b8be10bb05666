// What each intention asks of the session.

/**
 * @import { Action } from "#types/Action"
 * @import { View } from "#types/View"
 */

/**
 * @param {object} page
 * @param {(action: () => Action | null) => Promise<unknown>} page.play sends what the function
 * gives when its turn comes, unless the screen has changed by then
 * @param {() => View} page.view
 * @param {() => void} page.redraw
 * @param {() => string | null} page.litSuit
 * @param {(suit: string | null) => void} page.light
 * @returns {import("./recogniser.js").Intentions}
 */
export function intentionsFor({ play, view, redraw, litSuit, light }) {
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

  return {
    command,
    card: (id) => command({ tap: id }),
    pile(id) {
      const { suit = null, met } = pileOf(id) ?? {};
      if (view().is_free || view().lost) light(suit === litSuit() && !met ? null : suit);
      if (met) play(() => transferFrom(id));
    },
    async drop(card, pile) {
      if (pile === null || !(await command({ drop: [card, pile] }))) redraw();
    },
    onward: () => command(view().skip ? "skip" : "advance"),
    felt: () => light(null),
  };
}
