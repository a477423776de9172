// Building and patching elements. Text only ever becomes text nodes, never markup.

type Attributes = Record<string, string | number | boolean | null | undefined>;
export type Child = Node | string | false | null | undefined;

/** Sets attributes. `true` gives an empty one; `false` and `null` remove it. */
export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  const [only, more] = element.childNodes;
  // Changing a text node costs less than replacing it.
  if (text && only instanceof Text && !more) only.data = text;
  else element.textContent = text;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

function build<E extends Element>(element: E, given: string | Attributes, children: Child[]): E {
  set(element, typeof given === "string" ? { class: given || null } : given);
  if (children.length > 0) fill(element, ...children);
  return element;
}

/** An HTML element with a class, or with attributes. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  given: string | Attributes = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), given, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  given: string | Attributes = "",
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), given, children);
}

/** A drawing that says nothing which the text around it does not. */
export function drawing(name: string, viewBox: string, ...children: Child[]): SVGSVGElement {
  return svg("svg", { class: name, viewBox, "aria-hidden": "true" }, ...children);
}

/** Hands numbers to the stylesheet. The content security policy forbids a `style` attribute. */
export function styled<E extends HTMLElement | SVGElement>(
  element: E,
  variables: Record<string, number>,
): E {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** Wraps `draw` so that it runs only when its data has changed. */
export function onChange<Data>(draw: (data: Data) => void): (data: Data) => void {
  let drawn: string | null = null;
  return (data) => {
    const next = JSON.stringify(data);
    if (next === drawn) return;
    drawn = next;
    draw(data);
  };
}

let lastId = 0;

/** The element's id, giving it one if it has none. */
export function idOf(element: Element): string {
  element.id ||= `id-${++lastId}`;
  return element.id;
}
