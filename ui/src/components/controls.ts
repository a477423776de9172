// Form controls. Each is a real input, which keeps its own value and reports changes.

import "./controls.css";
import { fill, h, idOf, set, setText, styled } from "../dom";
import { entries } from "../words/grammar";
import { type IconName, icon } from "./icon";
import { sentence } from "./sentence";

export function toggle(label: string, on: boolean, change: (on: boolean) => void, detail = "") {
  const name = h("span", "", label);
  const note = h("small", "soft", detail);
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    "aria-labelledby": idOf(name),
    "aria-describedby": detail ? idOf(note) : null,
  });
  input.addEventListener("change", () => change(input.checked));
  return h("label", "toggle", h("span", "words", name, detail && note), input);
}

/** A switch drawn as a tile, so that two can share a row. */
export function switchTile(label: string, sign: IconName, change: (on: boolean) => void) {
  const input = h("input", { type: "checkbox", role: "switch", "aria-label": label });
  input.addEventListener("change", () => change(input.checked));
  const root = h("label", "choice switch-tile", input, icon(sign), h("span", "words", label));
  return { root, input };
}

interface Scale {
  min: number;
  max: number;
  step: number;
  /** A value as it is read out. */
  describe(value: number): string;
}

export function slider(label: string, scale: Scale, change: (value: number) => void) {
  const { min, max, step, describe } = scale;
  const root = h("input", { type: "range", class: "slider", min, max, step, "aria-label": label });
  const paint = () => {
    styled(root, { done: (root.valueAsNumber - min) / (max - min) });
    root.setAttribute("aria-valuetext", describe(root.valueAsNumber));
  };
  root.addEventListener("input", paint);
  root.addEventListener("change", () => change(root.valueAsNumber));
  return {
    root,
    show(value: number): void {
      if (root.valueAsNumber !== value) root.valueAsNumber = value;
      paint();
    },
  };
}

export interface Tile {
  label: string;
  detail?: string;
  picture?: Element;
}

export interface Option<Value> extends Tile {
  value: Value;
}

/** A catalogue's table as options, in its own order. */
export const optionsOf = <Code extends string>(labels: Record<Code, string>): Option<Code>[] =>
  entries(labels).map(([value, label]) => ({ value, label }));

/** One radio button of `group`, drawn as a tile. */
export function radioTile(group: string, { label, detail, picture }: Tile, choose: () => void) {
  const name = h("span", "", ...sentence(label));
  const input = h("input", { type: "radio", name: group, "aria-labelledby": idOf(name) });
  input.addEventListener("change", choose);
  const words = h("span", "words", name);
  const root = h("label", "choice", input, picture, words);
  const notes: string[] = [];

  /** Adds something to the tile that is read out after its name. */
  function describeBy(note: Element, holder: Element = root): void {
    holder.append(note);
    notes.push(idOf(note));
    input.setAttribute("aria-describedby", notes.join(" "));
  }
  if (detail) describeBy(h("small", "", detail), words);
  return { root, input, describeBy };
}

/** Radio buttons drawn as a row of tiles. */
export function choices<Value>(
  legend: string,
  options: Option<Value>[],
  chosen: Value,
  change: (value: Value) => void,
): HTMLFieldSetElement {
  const title = h("legend", "", legend);
  const tiles = options.map((option) => {
    const { root, input } = radioTile(idOf(title), option, () => change(option.value));
    input.checked = option.value === chosen;
    return root;
  });
  return h("fieldset", "", title, h("div", "choices", ...tiles));
}

/** A drop-down list, which is empty until it is shown its options. */
export function list<Value>(label: string, change: (value: Value) => void) {
  const name = h("span", "", label);
  const select = h("select", { "aria-labelledby": idOf(name) });
  let options: Option<Value>[] = [];
  select.addEventListener("change", () => {
    const option = options[select.selectedIndex];
    if (option) change(option.value);
  });
  return {
    root: h("label", "field", name, h("div", "select", select, icon("forward"))),
    rename: (text: string) => setText(name, text),
    show(all: Option<Value>[], chosen: Value): void {
      options = all;
      fill(select, ...all.map((it) => h("option", { selected: it.value === chosen }, it.label)));
    },
  };
}

export function field(label: string, input: HTMLElement): HTMLLabelElement {
  return h("label", "field", h("span", "", label), input);
}

/** Far more than the core accepts, so that a cut name is still refused. */
const LONGEST_TYPED = 1000;

/** `error` is the line that says what is wrong with it. */
export function nameInput(value: string, error: Element): HTMLInputElement {
  return h("input", {
    type: "text",
    value,
    maxlength: LONGEST_TYPED,
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "done",
    spellcheck: "false",
    "aria-describedby": idOf(error),
  });
}

/** Half of a surrogate pair cannot cross as JSON. */
export function typedIn({ value }: HTMLInputElement | HTMLTextAreaElement): string {
  return value.replace(/\p{Cs}/gu, "\uFFFD");
}

/** A line for an error, which is read out when it appears. */
export function errorLine(): HTMLElement {
  return h("p", { class: "error-line", role: "alert" });
}

/** Says in `error` what is wrong with `input`. An empty `text` clears it. */
export function complain(input: Element, error: Element, text: string): void {
  setText(error, text);
  set(input, { "aria-invalid": text ? "true" : null });
}
