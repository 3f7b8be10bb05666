// Keeps the screen awake while the player thinks, where the browser offers that.

/** After this long with no move the player has gone, and the battery matters more. */
const LONGEST_THOUGHT_MS = 10 * 60_000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let timer = 0;
let isWanted = false;

// Safari grants the first lock only inside a gesture, which is over by the time that a reply comes.
for (const gesture of ["touchend", "click", "keydown"]) {
  addEventListener(gesture, () => isWanted && !lock && keepAwake(true), { capture: true, passive: true });
}

function forgetRefusal() {
  lock = undefined;
  return undefined;
}

/** @param {boolean} isPlaying */
export function keepAwake(isPlaying) {
  clearTimeout(timer);
  isWanted = isPlaying;
  if (isPlaying && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(forgetRefusal);
    timer = setTimeout(keepAwake, LONGEST_THOUGHT_MS, false);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
