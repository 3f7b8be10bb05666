// The sounds of cards, made on the spot from noise: a slide across the felt, and a snap on a pile.

/** @type {{ context: AudioContext, noise: AudioBuffer } | undefined} */
let audio;

/** @typedef {{ pitch: number, attack: number, length: number, volume: number }} Stroke times in seconds */

/** @type {Stroke} */
const SLIDE = { pitch: 2600, attack: 0.035, length: 0.11, volume: 0.22 };
/** @type {Stroke} */
const SNAP = { pitch: 1300, attack: 0.002, length: 0.05, volume: 0.7 };
/** @type {Stroke} */
const RIFFLE = { pitch: 3400, attack: 0.002, length: 0.025, volume: 0.3 };

const MOST_STROKES = 13;
const RIFFLE_STROKES = 36;

/** A running context holds the audio device and costs battery, so it sleeps this long after a press. */
const AWAKE_MS = 8000;
let bedtime = 0;

/** A browser lets sound start, or go on after a phone call, only from inside a gesture. */
export function wakeAudio() {
  audio ??= makeAudio();
  audio.context.resume().catch(() => {});
  stayAwake();
}

function stayAwake() {
  clearTimeout(bedtime);
  bedtime = setTimeout(suspend, AWAKE_MS);
}

function suspend() {
  clearTimeout(bedtime);
  bedtime = 0;
  audio?.context.suspend().catch(() => {});
}

document.addEventListener("visibilitychange", () => document.hidden && suspend());

/** @param {import("#types/Reply").Reply} reply */
export function playSound({ view, events, moved }) {
  if (!view.settings.sound) return suspend();
  // It may still be waking from the press that made this move.
  if (!audio || !bedtime || moved.length + events.length === 0) return;
  stayAwake();
  const isPlay = events.includes("played") || events.includes("transferred");
  const count = events.includes("taken_back") ? 1 : Math.min(moved.length, MOST_STROKES);
  for (let order = 0; order < count; order++) strike(isPlay ? SNAP : SLIDE, order * 0.07);
  if (events.includes("shuffled") || events.includes("won")) {
    for (let order = 0; order < RIFFLE_STROKES; order++) strike(RIFFLE, 0.3 + order * 0.022);
  }
}

function makeAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  return { context, noise };
}

/**
 * @param {Stroke} stroke
 * @param {number} delay
 */
function strike({ pitch, attack, length, volume }, delay) {
  if (!audio) return;
  const { context, noise } = audio;
  const start = context.currentTime + delay;
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  // No two cards sound quite alike.
  const frequency = pitch * (0.85 + Math.random() * 0.3);
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .exponentialRampToValueAtTime(0.001, start + length);
  source.connect(filter).connect(loudness).connect(context.destination);
  source.start(start, Math.random() / 4, length);
}
