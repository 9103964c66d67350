// Short, quiet sounds, made from oscillators.

/** @typedef {[delay: number, length: number, from: number, to?: number]} Note In seconds and hertz. */

/** @type {(pitches: number[], step: number, length: number) => Note[]} */
const run = (pitches, step, length) => pitches.map((pitch, index) => [index * step, length, pitch]);

/** @type {Record<import("./feedback.js").Cue, Note[]>} */
const SOUNDS = {
  open: [[0, 0.05, 620, 740]],
  flood: run([523, 659, 784], 0.04, 0.09),
  flag: [[0, 0.08, 330, 520]],
  unflag: [[0, 0.08, 440, 290]],
  won: run([523, 659, 784, 1047, 1319], 0.085, 0.35),
  lost: [
    [0, 0.45, 240, 50],
    [0.02, 0.35, 171, 40],
  ],
};
const VOLUME = 0.08;

const audio = new AudioContext();

/** @param {import("./feedback.js").Cue} cue */
export function play(cue) {
  // Browsers suspend it in the background, and until the page is pressed.
  audio.resume();
  for (const [delay, length, from, to = from] of SOUNDS[cue]) {
    const start = audio.currentTime + delay;
    const end = audio.currentTime + delay + length;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    // A sudden start or stop would click.
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    level.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
