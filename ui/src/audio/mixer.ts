import type { Channel } from "../protocol";
import { frequency, type Note } from "./notes";

export type Mixer = { sound: GainNode; music: GainNode; master: GainNode };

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
  const room = new ConvolverNode(context, { buffer: echoes(context), disableNormalization: true });
  const channels = {
    sound: new GainNode(context, { gain: sound }),
    music: new GainNode(context, { gain: music }),
  };
  channels.music.connect(room);
  for (const node of [channels.sound, channels.music, room]) node.connect(master);
  master.connect(context.destination);
  return { ...channels, master };
}

export function fade(node: GainNode, gain: number): void {
  node.gain.setTargetAtTime(gain, node.context.currentTime, 0.02);
}

export function play(channel: AudioNode, notes: Note[], start: number): void {
  const { context } = channel;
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
      wave.onended = () => envelope.disconnect();
      wave.start(struck);
      wave.stop(full + decay * Math.log((level * share) / INAUDIBLE));
    }
  }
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
