// The groups of settings, each used on the Settings screen and in a dialog where it is needed.

import { previewSound } from "../audio";
import { h } from "../dom";
import type { Channel, Setting, Settings } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { entries } from "../words/grammar";
import { choices, slider, toggle } from "./controls";
import { mark } from "./mark";

export const change = (setting: Setting): void => dispatch({ kind: "change", setting });

export function cpuFields({ level, side, cpuHelp }: Settings): HTMLElement[] {
  const levels = entries(t.levels).map(([value, words]) => ({
    value,
    label: words.name,
    detail: words.suits,
  }));
  const sides = entries(t.settings.sides).map(([value, label]) => ({
    value,
    label,
    picture: mark(value),
  }));
  return [
    choices(t.settings.level, levels, level, (level) => change({ level })),
    choices(t.settings.side, sides, side, (side) => change({ side })),
    toggle(t.settings.assists, cpuHelp, (cpuHelp) => change({ cpuHelp })),
  ];
}

export function soundFields({ sound, music }: Settings): HTMLElement[] {
  const words = t.settings;
  return [
    channelField(words.effects, words.effectsVolume, sound, (sound) => {
      change({ sound });
      // Once the frame with the new volume has come back.
      setTimeout(previewSound, 80);
    }),
    channelField(words.music, words.musicVolume, music, (music) => change({ music })),
  ];
}

function channelField(
  name: string,
  volumeName: string,
  start: Channel,
  tell: (to: Channel) => void,
) {
  let channel = start;
  const adjust = (part: Partial<Channel>) => {
    channel = { ...channel, ...part };
    volume.disabled = !channel.on;
    tell(channel);
  };
  const volume = slider(volumeName, channel.volume, (volume) => adjust({ volume }));
  volume.disabled = !channel.on;
  return h(
    "div",
    "",
    toggle(name, channel.on, (on) => adjust({ on })),
    volume,
  );
}
