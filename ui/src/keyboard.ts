/** Such a key is a shortcut of the system's or the browser's. */
export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;

/** Not the Enter that only confirms what an input method has composed. */
export function onEnter(input: HTMLElement, submit: () => void): void {
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) submit();
  });
}
