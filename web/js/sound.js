// A few quiet notes, made on the spot.

/** @type {AudioContext | undefined} */
let audio;

const RISING = [523, 659, 784, 1047];

/** @param {import("#types/Reply").Reply} reply */
export function playSound({ view, moved }) {
  if (!view.settings.sound || moved.length === 0) return;
  const pitches = view.won ? RISING : moved.slice(0, 13).map(() => (moved.length > 1 ? 220 : 440));
  audio ??= new AudioContext();
  for (const [order, pitch] of pitches.entries()) {
    const length = view.won ? 0.6 : 0.07;
    note(audio, pitch, audio.currentTime + order * (view.won ? 0.15 : 0.045), length);
  }
}

/**
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} start
 * @param {number} length in seconds
 */
function note(context, frequency, start, length) {
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + length);
}
