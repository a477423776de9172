// The display's pixels, read straight from its memory: what a player would see, and when.

import { closeSync, openSync, readSync } from "node:fs";

/** The colours of the `y`th row of a desktop's display, from left to right. */
export function pixelRow({ screenFile }, y) {
  const file = openSync(screenFile);
  const read = (length, position) => {
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, { position });
    return bytes;
  };
  const header = read(100, 0);
  const [headerBytes, rowBytes, paletteSize] = [0, 48, 76].map((at) => header.readUInt32BE(at));
  const row = read(rowBytes, headerBytes + 12 * paletteSize + rowBytes * y);
  closeSync(file);
  return new Uint32Array(row.buffer);
}
