// The app on the one running Android emulator, driven through adb.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { until } from "../../window/support/desktop.js";
import { elementsIn } from "./android-output.js";
import { resultPath } from "./results.js";

export const APP = "app.supertictactoe.game";

/** With `-e` it never reaches a real phone, whose saves and settings these tests would wreck. */
export function adb(...args) {
  return execFileSync("adb", ["-e", ...args], { maxBuffer: Infinity, timeout: 120_000 });
}

export const shell = (command) => String(adb("shell", command)).trim();

export const open = () =>
  shell(
    `am start -W -a android.intent.action.MAIN -c android.intent.category.LAUNCHER -n ${APP}/.MainActivity`,
  );

export const openLink = (link) => shell(`am start -W -a android.intent.action.VIEW -d '${link}'`);

export const press = (key) => shell(`input keyevent KEYCODE_${key}`);

export const pid = () => shell(`pidof ${APP}`);

export const screen = () => elementsIn(String(adb("exec-out", "uiautomator dump /dev/tty")));

export const waitFor = (what, probe) => until(what, probe, { every: 500 });

/** Waits for the element whose name matches `pattern`. Of several, the last is in front. */
export const find = (pattern) =>
  waitFor(pattern, () => screen().findLast(({ name }) => pattern.test(name)));

export async function tap(...patterns) {
  for (const pattern of patterns) shell(`input tap ${(await find(pattern)).centre.join(" ")}`);
}

/** Scrolls a page to its end. */
export function scrollDown() {
  const [{ centre, height }] = screen();
  const [x, y, by] = [...centre, height >> 2];
  for (let swipe = 0; swipe < 4; swipe++) shell(`input swipe ${x} ${y + by} ${x} ${y - by} 200`);
}

export const untilAppIsAway = () => waitFor("another app", () => screen()[0].app !== APP);

export const setFontScale = (scale) => shell(`settings put system font_scale ${scale}`);

export const turn = (way) =>
  waitFor(`the screen to be ${way}`, () => {
    // Asked for each time, since uiautomator puts back the rotation that it found.
    shell(`settings put system user_rotation ${way === "sideways" ? 1 : 0}`);
    const [{ width, height }] = screen();
    return way === "sideways" ? width > height : width < height;
  });

export function keepScreenshot(name) {
  writeFileSync(resultPath(`${name}.png`), adb("exec-out", "screencap -p"));
}
