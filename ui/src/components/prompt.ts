// The status line beside a board: what to do now, or why that could not be done.

import "./prompt.css";
import { onCue } from "../cues";
import { fill, h, onChange, set } from "../dom";
import type { Player, Refusal } from "../protocol";
import { describeRefusal } from "../words/phrases";
import { announce } from "./announcer";
import { type IconName, icon } from "./icon";
import { setSentence } from "./sentence";

export interface Flag {
  side?: Player;
  text: string;
  /** The name in `text`, which is cut short if it is long. */
  name?: string;
}

export interface Message {
  title?: string;
  detail?: string;
  /** Who is close to winning. These stand in for the detail, but not for a preview. */
  flags?: Flag[];
  sign?: IconName;
  tone?: "good" | "hint";
  /** The detail says it all, so that a short screen may drop the title. */
  isAdvice?: boolean;
  /** Something is being worked out. */
  busy?: boolean;
}

/** In letters. Only a long name makes a title longer. */
const LONG_TITLE = 26;

export const busyDots = () => h("span", "dots", h("i"), h("i"), h("i"));

function flagLine({ side, text, name }: Flag): HTMLElement {
  const at = name ? text.indexOf(name) : -1;
  const parts =
    name && at >= 0
      ? [text.slice(0, at), h("bdi", "", name), text.slice(at + name.length)]
      : [text];
  return h("p", { "data-side": side }, icon("flag"), h("span", "", ...parts));
}

/** Where there are two prompts, `wordsFor` gives `null` for a refusal that is the other's to show. */
export function prompt(wordsFor: (reason: Refusal) => string | null = describeRefusal) {
  const [title, dots] = [h("span"), busyDots()];
  const [heading, detail] = [
    h("p", { class: "title", hidden: true }, title, dots),
    h("p", "detail"),
  ];
  const flags = h("div", "flags");
  const words = h("div", "words", heading, detail, flags);
  const holder = h("div", { class: "sign", "aria-hidden": "true" });
  const root = h("div", "prompt", holder, words);
  let message: Message = {};
  /** Stands in for the detail until the next message. */
  let refusal: string | null = null;
  let previewed: string | null = null;

  const drawSign = onChange((sign: Message["sign"]) =>
    fill(holder, sign && h("span", "badge", icon(sign))),
  );
  const drawFlags = onChange((all: Flag[]) => fill(flags, ...all.map(flagLine)));

  function redraw(): void {
    const { title: heads = "", tone, isAdvice, busy, sign, flags = [] } = message;
    const answer = refusal ?? previewed;
    set(root, {
      "data-tone": tone,
      "data-advice": isAdvice,
      "data-refused": refusal !== null,
      "data-flagged": flags.length > 0,
      "data-long": heads.length > LONG_TITLE,
    });
    setSentence(title, heads);
    set(heading, { hidden: !heads });
    set(dots, { hidden: !busy });
    drawSign(sign);
    setSentence(detail, answer ?? (flags.length > 0 ? "" : (message.detail ?? "")));
    drawFlags(flags);
  }

  onCue(root, (cue) => {
    const said = cue.kind === "refused" && wordsFor(cue.reason);
    if (!said) return;
    refusal = said;
    announce(refusal);
    redraw();
  });

  return {
    root,
    show(next: Message): void {
      message = next;
      refusal = null;
      redraw();
    },
    /** Says what the move under the pointer would do, in place of the detail. */
    preview(text: string | null): void {
      if (text === previewed) return;
      if (text !== null) refusal = null;
      previewed = text;
      redraw();
    },
  };
}

/** A message as it is read out. */
export function spoken({ title, detail }: Message): string {
  const sentence = title && !/[.!?。！？]$/.test(title) ? `${title}.` : title;
  return [sentence, detail].filter(Boolean).join(" ");
}
