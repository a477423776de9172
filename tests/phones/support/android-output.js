// Reads what Android's tools print.

/** What a screen reader would find on the screen, from the XML of `uiautomator dump`. */
export function elementsIn(dump) {
  if (!dump.includes("</hierarchy>")) throw new Error(`uiautomator said: ${dump}`);
  return [...dump.matchAll(/<node (?:[\w-]+=(?:"[^"]*"|'[^']*')\s*)+/g)]
    .map(([node]) => {
      const pairs = [...node.matchAll(/([\w-]+)=(["'])(.*?)\2/gs)];
      const given = Object.fromEntries(pairs.map(([, key, , value]) => [key, value]));
      const [left, top, right, bottom] = given.bounds.match(/-?\d+/g).map(Number);
      return {
        // Web views differ on which of these holds a button's name.
        name: given["content-desc"] || given.text,
        app: given.package,
        centre: [(left + right) >> 1, (top + bottom) >> 1],
        width: right - left,
        height: bottom - top,
      };
    })
    .filter(({ width, height }) => width > 0 && height > 0);
}

/** The lines of a logcat that tell of `app` crashing, hanging or panicking. */
export function crashesIn(log, app) {
  const signs = [`AndroidRuntime: Process: ${app},`, `>>> ${app} <<<`, `ANR in ${app}`];
  const isPanic = (line) => /RustStdoutStderr: .* panicked at /.test(line);
  return log.split("\n").filter((line) => isPanic(line) || signs.some((s) => line.includes(s)));
}
