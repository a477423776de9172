// The groups of settings, each used on the Settings screen and in a dialog where it is needed.

import { previewSound } from "../audio";
import { onCue } from "../cues";
import { h, idOf, set, setText } from "../dom";
import type { Channel, Setting, Settings } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { entries } from "../words/grammar";
import { describeRefusal } from "../words/phrases";
import { choices, errorLine, field, slider, toggle } from "./controls";
import { mark } from "./mark";

export const change = (setting: Setting): void => dispatch({ kind: "change", setting });

export function cpuFields({ level, side }: Settings): HTMLElement[] {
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
  ];
}

export function twoPlayerFields({ names, seating, assists }: Settings): HTMLElement[] {
  const seatings = entries(t.settings.seatings).map(([value, label]) => ({ value, label }));
  return [
    nameField(1, names[0], (firstName) => change({ firstName })),
    nameField(2, names[1], (secondName) => change({ secondName })),
    choices(t.settings.seating, seatings, seating, (seating) => change({ seating })),
    toggle(t.settings.assists, assists, (assists) => change({ assists })),
  ];
}

function nameField(number: number, name: string, rename: (name: string) => void): HTMLElement {
  const error = errorLine();
  const input = h("input", {
    type: "text",
    value: name,
    placeholder: t.common.player(number),
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": idOf(error),
  });
  const complain = (text: string) => {
    setText(error, text);
    set(input, { "aria-invalid": text ? "true" : null });
  };
  input.addEventListener("input", () => {
    complain("");
    rename(input.value);
  });
  onCue(input, (cue) => {
    const mine = document.activeElement === input;
    if (mine && cue.kind === "refused") complain(describeRefusal(cue.reason));
  });
  return h("div", "", field(t.settings.nameOf(number), input), error);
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
