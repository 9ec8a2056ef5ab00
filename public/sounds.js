// The table's sounds, synthesised. The table asks for one by an event on the window.

const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound start only in answer to a press.
addEventListener('click', ({ target }) => {
  if (!target.closest('button') || !document.querySelector('.sound-switch[aria-pressed="true"]') && !target.closest('.sound-switch')) return;
  audio ??= new AudioContext();
  audio.resume();
}, { capture: true });

/** Plays a source from `delay` seconds on, dying away over `length`. */
function strike(source, output, { delay, length, loudness = 1 }) {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * loudness, start + length / 20);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function ring(frequency, timing) {
  const tone = new OscillatorNode(audio, { frequency });
  strike(tone, tone, timing);
}

function rustle(frequency, timing) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * timing.length) });
  buffer.copyToChannel(buffer.getChannelData(0).map(() => Math.random() * 2 - 1), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  strike(noise, noise.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 2 })), timing);
}

const SOUNDS = {
  // Four bounces, each sooner and softer than the last.
  die() {
    [0, 0.13, 0.22, 0.28].forEach((delay, bounce) => rustle(1400 + 250 * bounce, { delay, length: 0.06, loudness: 4 - 0.8 * bounce }));
  },
  // They wait for the token to land, as the coins on the wheel do.
  coins() {
    [2640, 3520, 3140].forEach((pitch, coin) => ring(pitch, { delay: 0.6 + 0.08 * coin, length: 0.3, loudness: 0.35 }));
  },
  card() {
    rustle(3000, { delay: 0, length: 0.3, loudness: 1.5 });
    [523, 659, 784].forEach((pitch, note) => ring(pitch, { delay: 0.25 + 0.1 * note, length: 0.9, loudness: 0.6 }));
  },
};

for (const [name, play] of Object.entries(SOUNDS)) {
  addEventListener(`sound-${name}`, () => audio && !document.hidden && play());
}
