// The core's sounds, and the announcer's voice.

import { IS_WEBKIT, onGesture } from "./gestures.js";

/** @import { Sound } from "../model.js" */

/** @type {Sound[]} Fetched one by one after the first that is needed, in the order in which a game needs them. */
const SOON = [
  "play",
  "your_turn",
  "call",
  "flip",
  "caught",
  "vindicated",
  "sweep",
  "drumroll",
  "nudge",
  "one_left",
  "last_call",
  "win",
  "lose",
];
/** A sound that comes later than this would belong to something else. */
const LATE_MS = 400;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<Sound, Promise<AudioBuffer | null>>} */
const waves = new Map();
let isLocked = true;
let source = location.host;

/** @param {string} address The host's, since the page's own may have gone. */
export function fetchSoundsFrom(address) {
  source = address;
}

/**
 * Browsers allow sound only after a touch or a key, and may take it away again after a sleep.
 * @param {() => void} changed Called when `needsTap` has changed.
 */
export function watchForSound(changed) {
  /** @param {boolean} locked */
  function note(locked) {
    if (isLocked === locked) return;
    isLocked = locked;
    changed();
  }
  onGesture(() => {
    const context = (audio ??= new AudioContext());
    context.onstatechange = () => note(context.state !== "running");
    if (context.state !== "running") context.resume().catch(() => {});
    // An iPad speaks only once it has spoken within a tap, and nothing is enough.
    if (IS_WEBKIT) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    note(false);
  });
}

export function needsTap() {
  return isLocked;
}

export function hasBeenTouched() {
  return audio !== undefined;
}

/**
 * @param {AudioContext} context
 * @param {Sound} sound
 */
function waveOf(context, sound) {
  const wave =
    waves.get(sound) ??
    fetch(`http://${source}/sounds/${sound}`)
      .then(async (response) => context.decodeAudioData(await response.arrayBuffer()))
      .catch(() => {
        waves.delete(sound);
        return null;
      });
  waves.set(sound, wave);
  return wave;
}

/** @param {Sound} sound */
export async function play(sound) {
  const [context, due] = [audio, performance.now()];
  if (context?.state !== "running") return;
  const buffer = await waveOf(context, sound);
  if (!buffer) return;
  if (performance.now() - due < LATE_MS) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }
  for (const next of SOON) await waveOf(context, next);
}

/**
 * Only in a voice of this device: another would send the players' names away.
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  const voices = window.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language));
  const voice = voices?.find((voice) => voice.lang === navigator.language) ?? voices?.[0];
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 1.1 }),
  );
}

// Some browsers list their voices only after the first question.
window.speechSynthesis?.getVoices();
