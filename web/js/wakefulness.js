// Keeps the screen awake while the player thinks, where the browser offers that.

/** After this long with no move the player has gone, and the battery matters more. */
const LONGEST_THOUGHT_MS = 10 * 60_000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let timer = 0;

/** @param {boolean} isPlaying */
export function keepAwake(isPlaying) {
  clearTimeout(timer);
  if (isPlaying && !document.hidden) {
    // A refusal, as in battery saving, is not asked about again until the page has been away.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    timer = setTimeout(keepAwake, LONGEST_THOUGHT_MS, false);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
