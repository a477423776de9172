// Form controls. Each is a real input, which keeps its own value and reports changes.

import "./controls.css";
import { fill, h, idOf, setText, styled } from "../dom";
import { formatPercent } from "../words";
import { icon } from "./icon";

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

export function slider(label: string, percent: number, change: (percent: number) => void) {
  const input = h("input", { type: "range", class: "slider", step: 5, "aria-label": label });
  input.valueAsNumber = percent;
  const paint = () => {
    styled(input, { done: input.valueAsNumber / 100 });
    input.setAttribute("aria-valuetext", formatPercent(input.valueAsNumber / 100));
  };
  input.addEventListener("input", paint);
  input.addEventListener("change", () => change(input.valueAsNumber));
  paint();
  return input;
}

interface Option<Value> {
  value: Value;
  label: string;
  detail?: string;
  picture?: Element;
}

/** Radio buttons drawn as tiles: in a row, or with details, in a grid. */
export function choices<Value>(
  legend: string,
  options: Option<Value>[],
  chosen: Value,
  change: (value: Value) => void,
): HTMLFieldSetElement {
  const title = h("legend", "", legend);
  const tiles = options.map(({ value, label, detail, picture }) => {
    const name = h("span", "", label);
    const note = h("small", "", detail);
    const input = h("input", {
      type: "radio",
      name: idOf(title),
      checked: value === chosen,
      "aria-labelledby": idOf(name),
      "aria-describedby": detail ? idOf(note) : null,
    });
    input.addEventListener("change", () => change(value));
    return h("label", "choice", input, picture, h("span", "words", name, detail && note));
  });
  const layout = options[0]?.detail ? "choices choices-grid" : "choices";
  return h("fieldset", "", title, h("div", layout, ...tiles));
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

/** A line for an error, which is read out when it appears. */
export function errorLine(): HTMLElement {
  return h("p", { class: "error-line", role: "alert" });
}
