// A link's QR code, read back from the pixels of the screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { LINKS } from "../browser/support/links.js";
import { App, BINARY } from "../window/support/app.js";
import { until } from "../window/support/desktop.js";

for (const [theme, gtkTheme] of [
  ["light", "Adwaita"],
  ["dark", "Adwaita:dark"],
]) {
  test(`a whole match's code reads back from a small ${theme} window`, async (t) => {
    const app = new App();
    t.after(() => app.remove());
    app.desktop.env.GTK_THEME = gtkTheme;
    await app.desktop.start();
    const args = [`sttt://match${LINKS.lastButOne}`];
    await app.drive({ browserName: "wry", "webkitgtk:browserOptions": { binary: BINARY, args } });
    app.window = await until("the window", () => app.windows()[0]);
    await app.shrink();
    assert.equal(await app.evaluate(() => document.documentElement.dataset.theme), theme);

    await app.play((await app.myTurn()).playable[0]);
    await app.press("QR code");
    const link = await until("the link", () =>
      app.evaluate(() => document.querySelector("dialog input").value),
    );
    const options = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"];
    const scan = () => execFileSync("zbarimg", [...options, `xwd:${app.desktop.screenFile}`]);
    assert.equal(String(await until("a code on the screen", scan, { every: 500 })).trim(), link);
  });
}
