// The judgements that the phones' tests rest on. These need no phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { crashesIn, elementsIn } from "../phones/support/android-output.js";
import { showsGame } from "../phones/support/screenshot.js";

test("a dump gives what can be seen, by either kind of name", () => {
  const dump = `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">
    <node text='Say "a > b"' package="a.b" content-desc="" bounds="[0,0][100,200]">
      <node text="" package="a.b" content-desc="Pause" bounds="[10,20][31,60]" />
      <node text="Scrolled away" package="a.b" content-desc="" bounds="[0,200][100,200]" />
    </node></hierarchy>UI hierchary dumped to: /dev/tty`;
  assert.deepEqual(elementsIn(dump), [
    { name: 'Say "a > b"', app: "a.b", centre: [50, 100], width: 100, height: 200 },
    { name: "Pause", app: "a.b", centre: [20, 40], width: 21, height: 40 },
  ]);
});

test("a dump that failed is not an empty screen", () => {
  assert.throws(() => elementsIn("ERROR: could not get idle state."), /idle state/);
});

test("the app's crashes are found in a log, and no other app's", () => {
  const crashes = (app) => [
    `E AndroidRuntime: Process: ${app}, PID: 71`,
    `F DEBUG   : pid: 71, tid: 72, name: model  >>> ${app} <<<`,
    `E ActivityManager: ANR in ${app} (${app}/.MainActivity)`,
  ];
  const panic = "I RustStdoutStderr: thread 'model' (72) panicked at src/lib.rs:1:1:";
  const others = [...crashes("c.d"), "I ActivityManager: Force stopping a.b appid=10"];
  const ours = [...crashes("a.b"), panic];
  assert.deepEqual(crashesIn([...others, ...ours].join("\n"), "a.b"), ours);
});

/** A picture of `background`, with a band of `ink` across it from the row `top`. */
function picture(background, ink, top = 50) {
  const png = new PNG({ width: 10, height: 100 });
  for (let pixel = 0; pixel < 1000; pixel++) {
    const inked = pixel >= 10 * top && pixel < 10 * (top + 5);
    png.data.set([...(inked ? ink : background), 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

test("a screenshot shows the game only once it has drawn, in the theme asked for", () => {
  const [menu, darkMatch] = ["menu", "hint"].map((name) => readFileSync(`docs/images/${name}.png`));
  assert.ok(showsGame(menu, "light") && !showsGame(menu, "dark"));
  assert.ok(showsGame(darkMatch, "dark") && !showsGame(darkMatch, "light"));

  const [page, black, green] = [
    [0xf4, 0xef, 0xe6],
    [0, 0, 0],
    [0, 200, 0],
  ];
  assert.ok(showsGame(picture(page, green), "light"));
  assert.ok(!showsGame(picture(page, page), "light"), "the launch screen");
  assert.ok(!showsGame(picture(page, black), "light"), "a message");
  assert.ok(!showsGame(picture(page, green, 0), "light"), "a battery in the status bar");
  assert.ok(!showsGame(picture([0xf2, 0xf2, 0xf7], green), "light"), "the Settings app");
});
