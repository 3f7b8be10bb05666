// Which presses were meant. The second half of a double tap must never act on what the first brought up.

/**
 * @typedef {object} Press
 * @property {Element} control
 * @property {number} time
 * @property {{ x: number, y: number } | null} point `null` from a keyboard or a screen reader
 * @property {boolean} repeats whether each press of this control counts, however quick
 * @property {Map<Element, string>} ready the cards that can be played, each with its place
 * @property {boolean} [isOutdated]
 */

/** An older hand's double tap can take this long. */
export const DOUBLE_TAP_MS = 500;
/** Longer once the whole screen has changed, since the slip costs more. */
const NEW_SCREEN_MS = 600;
/** Further off than a finger's width, a tap was aimed. */
const DOUBLE_TAP_REACH = 48;

export class Presses {
  /** @type {Press | undefined} */
  #last;
  #rest = { until: 0, length: 0 };

  /** @param {Press} press */
  admits(press) {
    if (this.#last && isEcho(this.#last, press)) return false;
    this.#last = press;
    return true;
  }

  /** The screen has changed, so the control that was pressed last means something else now. */
  changeScreen() {
    if (this.#last && !this.#last.repeats) this.#last = { ...this.#last, isOutdated: true };
  }

  /** Something deliberate has come between, so the next press is no echo. */
  forget() {
    this.#last = undefined;
  }

  /**
   * A game has ended, and the big button now starts another.
   * @param {number} time
   * @param {number} length how long it must be left alone before it does
   */
  rest(time, length) {
    this.#rest = { until: time + length, length };
  }

  /**
   * Whether a press of the big button is still one of those that ended the game.
   * @param {number} time
   */
  isResting(time) {
    const isResting = time < this.#rest.until;
    if (isResting) this.rest(time, this.#rest.length);
    return isResting;
  }
}

/**
 * @param {Press} first
 * @param {Press} second
 */
function isEcho(first, second) {
  const { control, point, repeats, ready } = second;
  if (Math.abs(second.time - first.time) >= (first.isOutdated ? NEW_SCREEN_MS : DOUBLE_TAP_MS)) return false;
  if (!first.point || !point) return control === first.control && !!first.isOutdated;
  if (control === first.control) return !repeats;
  if (Math.hypot(first.point.x - point.x, first.point.y - point.y) >= DOUBLE_TAP_REACH) return false;
  const wasWaiting = first.ready.has(control) && first.ready.get(control) === ready.get(control);
  return !!first.isOutdated || !(repeats || wasWaiting);
}
