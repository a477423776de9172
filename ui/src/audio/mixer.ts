import type { Channel } from "../protocol";
import { frequency, type Note } from "./notes";

export type Mixer = { sound: GainNode; music: GainNode; master: GainNode; room?: ConvolverNode };

const ROOM_SECONDS = 1;
/** At this level, 70 dB down, a mode stops: it makes no click, and costs no more time. */
const INAUDIBLE = 0.0003;

/** Half the volume sounds half as loud: loudness grows as amplitude to the power 0.6. */
export function gainOf({ on, volume }: Channel): number {
  return on ? (volume / 100) ** (1 / 0.6) : 0;
}

/** Only the music has a small room: around effects, it would be computed all through a match. */
export function createMixer(context: BaseAudioContext, sound: number, music: number): Mixer {
  const master = new GainNode(context);
  const channels = {
    sound: new GainNode(context, { gain: sound }),
    music: new GainNode(context, { gain: music }),
  };
  for (const node of [channels.sound, channels.music]) node.connect(master);
  master.connect(context.destination);
  const mixer = { ...channels, master };
  if (music > 0) addRoom(mixer);
  return mixer;
}

/** It is slow to build, and so waits until there is music. */
export function addRoom(mixer: Mixer): void {
  if (mixer.room) return;
  const { context } = mixer.master;
  mixer.room = new ConvolverNode(context, { buffer: echoes(context), disableNormalization: true });
  mixer.music.connect(mixer.room).connect(mixer.master);
}

export function fade(node: GainNode, gain: number): void {
  node.gain.setTargetAtTime(gain, node.context.currentTime, 0.02);
}

export function play(channel: AudioNode, notes: Note[], start: number): void {
  const { context } = channel;
  const envelopes: GainNode[] = [];
  let last: { wave: OscillatorNode; end: number } | undefined;
  for (const { voice, step, at, level, cents = 0 } of notes) {
    const struck = start + at;
    const full = struck + voice.attack;
    for (const [ratio, share, decay] of voice.modes) {
      const wave = new OscillatorNode(context, {
        frequency: frequency(step) * ratio,
        detune: cents,
      });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, struck)
        .linearRampToValueAtTime(level * share, full)
        .setTargetAtTime(0, full, decay);
      wave.connect(envelope).connect(channel);
      const end = full + decay * Math.log((level * share) / INAUDIBLE);
      wave.start(struck);
      wave.stop(end);
      envelopes.push(envelope);
      if (!last || end > last.end) last = { wave, end };
    }
  }
  // Once for all of them, since each event wakes the page.
  last?.wave.addEventListener("ended", () => {
    for (const envelope of envelopes) envelope.disconnect();
  });
}

/** The room's answer to a clap: dull noise that dies away. Seeded, so it is always one room. */
function echoes(context: BaseAudioContext): AudioBuffer {
  const rate = context.sampleRate;
  const buffer = context.createBuffer(2, ROOM_SECONDS * rate, rate);
  let seed = 1;
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    let dull = 0;
    for (let i = Math.round(0.015 * rate); i < samples.length; i++) {
      seed = (seed * 48271) % 0x7fffffff;
      dull += (seed / 0x40000000 - 1 - dull) * (9000 / rate);
      samples[i] = (dull * Math.exp((-7 * i) / samples.length) * 1.4) / Math.sqrt(rate);
    }
  }
  return buffer;
}
