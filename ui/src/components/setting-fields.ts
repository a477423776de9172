// The groups of settings, each used on the Settings screen and in a dialog where it is needed.

import { previewSound } from "../audio";
import { type Child, h } from "../dom";
import type { Channel, Opponent, Rival, Setting, Settings } from "../protocol";
import { dispatch } from "../shell";
import { formatPercent, t } from "../words";
import { markOf, shortNameOfOpponent } from "../words/phrases";
import { choices, optionsOf, slider, toggle } from "./controls";
import { sentence } from "./sentence";

export const change = (setting: Setting): void => dispatch({ kind: "change", setting });

export const whoIs = (it: Opponent): Rival => (it.kind === "level" ? it.level : it.kind);

export const quickField = (on: boolean, choose: (on: boolean) => void): HTMLElement =>
  toggle(t.quick.name, on, choose, t.quick.detail);

/** "Easy · you are X" */
export const describeCpuSetup = ({ cpu, side }: Settings): Child[] =>
  sentence(t.menu.withSide(shortNameOfOpponent(cpu), markOf(side)));

/** The terms of the next match against the CPU. */
export function cpuMatchFields({
  side,
  takeTurns,
  quick,
  cpuHelp,
  cpuNet,
}: Settings): HTMLElement[] {
  const sides = optionsOf(t.settings.sides);
  return [
    choices(t.settings.side, sides, takeTurns ? "turns" : side, (side) =>
      change(side === "turns" ? { takeTurns: true } : { side }),
    ),
    quickField(quick, (quick) => change({ quick })),
    toggle(t.settings.help, cpuHelp, (cpuHelp) => change({ cpuHelp })),
    toggle(t.net.name, cpuNet, (cpuNet) => change({ cpuNet }), t.net.detail),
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

const VOLUME = { min: 0, max: 100, step: 5, describe: (it: number) => formatPercent(it / 100) };

function channelField(
  name: string,
  volumeName: string,
  start: Channel,
  tell: (to: Channel) => void,
) {
  let channel = start;
  const adjust = (part: Partial<Channel>) => {
    channel = { ...channel, ...part };
    volume.root.disabled = !channel.on;
    tell(channel);
  };
  const volume = slider(volumeName, VOLUME, (volume) => adjust({ volume }));
  volume.show(channel.volume);
  volume.root.disabled = !channel.on;
  return h(
    "div",
    "",
    toggle(name, channel.on, (on) => adjust({ on })),
    volume.root,
  );
}
