// Which presses were meant. Input aimed at one screen must never act on the next.

/**
 * @typedef {object} Press
 * @property {Element} control
 * @property {number} time
 * @property {{ x: number, y: number } | null} point `null` from a keyboard or a screen reader
 * @property {boolean} repeats whether each press of this control counts, however quick
 * @property {boolean} [isOutdated]
 */

/** Two presses of one control within this time count once. */
const BOUNCE_MS = 300;

/** The second half of a double tap lands on whatever the first put under the finger. */
const DOUBLE_TAP_MS = 400;
/** Longer once the whole screen has changed: an older hand is slow, and the slip costs more. */
const NEW_SCREEN_MS = 600;
const DOUBLE_TAP_REACH = 18;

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
  const pause = Math.abs(second.time - first.time);
  if (second.control === first.control) {
    return !second.repeats && pause < (first.isOutdated ? NEW_SCREEN_MS : BOUNCE_MS);
  }
  if (!first.point || !second.point) return false;
  const distance = Math.hypot(first.point.x - second.point.x, first.point.y - second.point.y);
  return pause < (first.isOutdated ? NEW_SCREEN_MS : DOUBLE_TAP_MS) && distance < DOUBLE_TAP_REACH;
}
