// Tells the game from a blank page, a message or another app, by a screenshot's colours alone.

import { PNG } from "pngjs";

const PAGE = { light: [0xf4, 0xef, 0xe6], dark: [0x14, 0x16, 0x1f] };

/** Whether `png` has much of the page's colour in `theme`, and some of the marks' strong ones. */
export function showsGame(png, theme) {
  const { data, width, height } = PNG.sync.read(png);
  // The status bar has colours of its own.
  const [first, end] = [width * Math.floor(height / 10), width * height];
  let [page, strong] = [0, 0];
  for (let pixel = first; pixel < end; pixel++) {
    const colour = [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
    if (colour.every((value, channel) => Math.abs(value - PAGE[theme][channel]) <= 5)) page++;
    if (Math.max(...colour) - Math.min(...colour) > 80) strong++;
  }
  return page > (end - first) / 5 && strong > (end - first) / 1000;
}
