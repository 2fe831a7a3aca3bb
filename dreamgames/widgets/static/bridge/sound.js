// The games' sounds, made from oscillators and noise. Times are in seconds from a sound's start.

function instruments(audio, output, start) {
  const strike = (source, at, length, loudness) => {
    const gain = new GainNode(audio, { gain: 0 });
    gain.gain.setValueAtTime(0, start + at);
    gain.gain.linearRampToValueAtTime(loudness, start + at + 0.004);
    gain.gain.exponentialRampToValueAtTime(0.001, start + at + length);
    gain.connect(output);
    source.start(start + at);
    source.stop(start + at + length);
    return gain;
  };
  const note = (at, pitch, length, loudness, slideTo = pitch) => {
    const source = new OscillatorNode(audio, { frequency: pitch });
    source.frequency.setValueAtTime(pitch, start + at);
    source.frequency.exponentialRampToValueAtTime(slideTo, start + at + length);
    source.connect(strike(source, at, length, loudness));
  };
  const hiss = new AudioBuffer({ length: audio.sampleRate / 4, sampleRate: audio.sampleRate });
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  const noise = (at, pitch, length, loudness) => {
    const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })).connect(strike(source, at, length, loudness));
  };
  // A bell's overtones are not whole multiples of its note, and the higher ones die first.
  const bell = (at, pitch, length, loudness) =>
    [1, 2, 2.76, 5.4].forEach((ratio, n) => note(at, pitch * ratio, length / (n + 1), loudness / (n + 1) ** 1.5));
  return { note, noise, bell };
}

const beats = (count, play) => Array.from({ length: count }, (_, beat) => play(beat));
const semitonesAbove = (pitch, semitones) => pitch * 2 ** (semitones / 12);
// Any two notes of the pentatonic scale sound well together.
const scale = (pitch, step) => semitonesAbove(pitch, 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5]);

const SOUNDS = {
  // The arrows ease out as a cube, and tick at equal angles.
  spinner({ note, noise }, seconds) {
    const ticks = Math.max(2, Math.round(seconds * 15));
    beats(ticks, (tick) => {
      const at = seconds * (1 - Math.cbrt(1 - (tick + 0.8) / ticks));
      noise(at, 3200, 0.02, 0.4);
      note(at, 1250, 0.02, 0.16);
    });
  },
  // Each sounds as the piece lands. A long move, or a fast one, has more hops than an ear can follow.
  hops({ note }, seconds, count) {
    const hops = Math.max(1, Math.min(count, Math.round(seconds / 0.07)));
    beats(hops, (hop) => note((seconds * (hop + 0.85)) / hops, scale(294, hop % 10), 0.16, 0.36, scale(330, hop % 10)));
  },
  card({ noise, bell }) {
    noise(0, 2400, 0.12, 0.4);
    [0, 2, 5].forEach((step, n) => bell(0.05 + n * 0.06, scale(784, step), 0.45, 0.13));
  },
  // With a count of none, the clock has gone back.
  chime({ note, bell }, seconds, count) {
    if (count) [659, 523].forEach((pitch, n) => bell(n * seconds * 0.5, pitch, 1.3, 0.24));
    else note(0, 620, 0.6, 0.32, 250);
  },
  midnight({ bell }, seconds, count) {
    const gap = Math.max(0.12, seconds / count);
    beats(count, (stroke) => bell(stroke * gap, 262, stroke < count - 1 ? gap * 3 : 2.6, 0.28));
  },
  "drum roll"({ note, noise }, seconds) {
    const taps = Math.max(4, Math.round(seconds * 24));
    beats(taps, (tap) => {
      const loudness = 0.08 + (0.2 * tap) / taps;
      noise((seconds * tap) / taps, 1900, 0.09, loudness);
      note((seconds * tap) / taps, 190, 0.06, loudness * 0.6, 140);
    });
    noise(seconds, 6500, 0.9, 0.22);
    note(seconds, 130, 0.3, 0.25, 55);
  },
  // A note for each player who was right, and one to finish.
  "right guess"({ bell }, seconds, count) {
    beats(Math.min(count, 7) + 1, (n) => bell(n * 0.09, scale(523, n + 3), 0.6, 0.17));
  },
  fanfare({ bell }) {
    [0, 4, 7].forEach((semitones, n) => bell(n * 0.1, semitonesAbove(523, semitones), 0.35, 0.17));
    [4, 7, 12].forEach((semitones) => bell(0.34, semitonesAbove(523, semitones), 1.3, 0.1));
  },
};

const FADE = 0.03;

// One sound at a time: each fades out the last before it begins, so they cannot pile up. With no cue, all goes quiet.
function soloist(audio) {
  let playing;
  return (cue, start = audio.currentTime) => {
    playing?.gain.setValueAtTime(1, start).linearRampToValueAtTime(0, start + FADE);
    playing = cue && new GainNode(audio);
    playing?.connect(audio.destination);
    if (cue) SOUNDS[cue.name](instruments(audio, playing, start + FADE), cue.seconds, cue.count);
  };
}

// A browser lets sound start only during a press, and a cue that waited for one would come too late.
function handleSound(root, on, signal) {
  let audio, play;
  const wake = ({ target }) => {
    if (!target.closest(".dg-sound") && !root.querySelector(".dg-sound.dg-on")) return;
    // Otherwise an iPhone's silent switch mutes a sound that the player has turned on.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audio ??= new AudioContext();
    play ??= soloist(audio);
    audio.resume();
  };
  for (const type of ["click", "keydown"]) on(root, type, wake, true);
  signal.addEventListener("abort", () => audio?.close());
  // Another tab may be showing the same panel.
  return (cue) => audio?.state === "running" && play(document.hidden ? null : cue);
}
