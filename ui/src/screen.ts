import type { ScreenView, View } from "./protocol";

export type Kind = ScreenView["kind"];
type ViewOf<K extends Kind> = Extract<ScreenView, { kind: K }>;

/** One screen: built once, and then patched by every frame. */
export interface Screen<K extends Kind> {
  root: HTMLElement;
  update?(screen: ViewOf<K>, view: View): void;
  /** Takes the focus when nothing else has it. By default the heading does. */
  focus?(): void;
  /** What Escape and Android's Back do. By default they go back. */
  back?(): void;
}

export type Mount<K extends Kind> = (screen: ViewOf<K>, view: View) => Screen<K>;
