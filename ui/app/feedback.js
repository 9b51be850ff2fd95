/** Optional sounds and vibration. */

/** Each cue's notes in hertz, and its pulses and pauses in milliseconds. */
const CUES = {
  on: { notes: [660], pulses: [12] },
  off: { notes: [440], pulses: [12] },
  edge: { notes: [147], pulses: [30] },
  cleared: { notes: [523, 659, 784], pulses: [20, 60, 40] },
  par: { notes: [523, 659, 784, 1047, 1319], pulses: [20, 60, 20, 60, 60] },
};

const NOTE_SECONDS = 0.09;

/** Desktop Chromium has the function too, with nothing to shake. */
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @typedef {ReturnType<typeof createFeedback>} Feedback */

/** @param {import("./settings.js").Settings} settings */
export function createFeedback(settings) {
  /** @type {AudioContext | undefined} */
  let audio;
  let resting = 0;

  /** @param {number[]} notes */
  function sound(notes) {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    for (const [index, frequency] of notes.entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const end = start + 2 * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, end);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    }
    // A running context keeps the audio thread busy even in silence.
    clearTimeout(resting);
    resting = setTimeout(() => audio?.suspend().catch(() => {}), 3000);
  }

  /** @param {keyof typeof CUES} name */
  function cue(name) {
    const { notes, pulses } = CUES[name];
    if (settings.current().vibration && canVibrate) navigator.vibrate(pulses);
    try {
      if (settings.current().sound) sound(notes);
    } catch {
      // A machine with no audio plays on in silence.
    }
  }

  return { cue };
}
