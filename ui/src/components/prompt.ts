// The status line beside a board: what to do now, or why that could not be done.

import "./prompt.css";
import { onCue } from "../cues";
import { fill, h, onChange, set, unbroken } from "../dom";
import type { Outcome, Refusal, Slot } from "../protocol";
import { describeRefusal } from "../words/phrases";
import { announce } from "./announcer";
import { SLOTS } from "./board/geometry";
import { type IconName, icon } from "./icon";
import { mark } from "./mark";

export interface Message {
  title?: string;
  detail?: string;
  /** A map with these boards lit, an icon, or a mark. */
  sign?: Slot[] | IconName | { mark: Outcome };
  /** Whose colour the map, or the news of a win, has. */
  side?: Outcome;
  tone?: "good" | "bad" | "hint" | "won";
  /** Something is being worked out. */
  busy?: boolean;
}

/** In letters. Only a long name makes a title longer. */
const LONG_TITLE = 26;

function drawSign(sign: NonNullable<Message["sign"]>): Element {
  if (typeof sign === "string") return h("span", "badge", icon(sign));
  if ("mark" in sign) return mark(sign.mark);
  return h("span", "map", ...SLOTS.map((board) => h("i", { "data-on": sign.includes(board) })));
}

/** Where there are two prompts, `wordsFor` gives `null` for a refusal that is the other's to show. */
export function prompt(wordsFor: (reason: Refusal) => string | null = describeRefusal) {
  const words = h("div", "words");
  const holder = h("div", { class: "sign", "aria-hidden": "true" });
  const root = h("div", "prompt", holder, words);
  let message: Message = {};
  /** Stands in for the detail until the next message. */
  let refusal: string | null = null;
  let previewed: string | null = null;

  const draw = onChange(({ title, detail, sign, side, tone, busy }: Message) => {
    set(root, { "data-side": side, "data-tone": tone, "data-refused": refusal !== null });
    root.toggleAttribute("data-long", (title?.length ?? 0) > LONG_TITLE);
    fill(holder, sign && drawSign(sign));
    const dots = busy && h("span", "dots", h("i"), h("i"), h("i"));
    fill(
      words,
      title && h("p", "title", title, dots),
      detail && h("p", "detail", ...unbroken(detail)),
    );
  });
  const redraw = () => draw({ ...message, detail: refusal ?? previewed ?? message.detail });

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
      if (text !== null && text !== previewed) refusal = null;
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
