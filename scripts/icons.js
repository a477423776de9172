// Draws the app's icon, and renders it for every platform: `npm run icons`.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { installSystemPackages } from "./lib/install.js";
import { run } from "./lib/run.js";

const ICONS = "src-tauri/icons";
const ANDROID = "gen/android/app/src/main/res";
const IOS = "gen/apple/Assets.xcassets/AppIcon.appiconset";
const WEB = "ui/web/public/icons";

// Everything is drawn around the middle of a canvas 1024 units wide.
const TILE = `<rect x="-120" y="-120" width="240" height="240" rx="50"/>`;
const MARKS = {
  x: `<path d="M-54-54 54 54M54-54-54 54" stroke-width="40"/>`,
  o: `<circle r="61" stroke-width="35"/>`,
  ".": `<path d="M-27-80V80M27-80V80M-80-27H80M-80 27H80" stroke-width="13"/>`,
};
const COLOURS = {
  x: ["#f25c33", "#fffdf9"],
  o: ["#2b9fdc", "#fffdf9"],
  ".": ["#363b52", "#6b7396"],
};
const STENCIL = { x: ["#fff", "#000"], o: ["#fff", "#000"], ".": ["#000", "#fff"] };

/** Nine tiles at a slight tilt, with X winning down the diagonal. */
function board(colours, scale) {
  const tiles = [..."x.o.x.o.x"].map((mark, index) => {
    const [tile, ink] = colours[mark];
    const place = `${((index % 3) - 1) * 262} ${(Math.floor(index / 3) - 1) * 262}`;
    return `<g transform="translate(${place})" fill="${tile}">${TILE}
      <g fill="none" stroke="${ink}" stroke-linecap="round">${MARKS[mark]}</g></g>`;
  });
  return `<g transform="rotate(-6) scale(${scale})">${tiles.join("")}</g>`;
}

function square(paint, radius = 0) {
  return `<rect x="-512" y="-512" width="1024" height="1024" rx="${radius}" ${paint}/>`;
}

function backdrop(radius) {
  return `<linearGradient id="dusk" x2="0" y2="1">
    <stop stop-color="#2b2f42"/><stop offset="1" stop-color="#14161f"/>
  </linearGradient>${square(`fill="url(#dusk)"`, radius)}`;
}

// Android launchers may crop to a circle of 61% of the canvas.
const ANDROID_SCALE = 0.56;
// A browser may crop a maskable icon to a circle of 80%.
const MASKABLE_SCALE = 0.75;
const DRAWINGS = {
  desktop: backdrop(220) + board(COLOURS, 1),
  macos: `<g transform="scale(0.805)">${backdrop(230)}${board(COLOURS, 0.96)}</g>`,
  ios: backdrop(0) + board(COLOURS, 0.96),
  maskable: backdrop(0) + board(COLOURS, MASKABLE_SCALE),
  background: backdrop(0),
  foreground: board(COLOURS, ANDROID_SCALE),
  monochrome: `<mask id="cut">${board(STENCIL, ANDROID_SCALE)}</mask>${square(`mask="url(#cut)"`)}`,
};

const scratch = mkdtempSync(join(tmpdir(), "sttt-icons-"));
for (const [name, drawing] of Object.entries(DRAWINGS)) {
  writeFileSync(
    join(scratch, `${name}.svg`),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-512 -512 1024 1024">${drawing}</svg>`,
  );
}
writeFileSync(
  join(scratch, "phones.json"),
  JSON.stringify({
    default: "ios.svg",
    android_bg: "background.svg",
    android_fg: "foreground.svg",
    android_fg_scale: 70,
    android_monochrome: "monochrome.svg",
  }),
);

/** Tauri renders one drawing for all platforms at once, so each keeps only its own part. */
function render(source, parts, ...options) {
  const output = join(scratch, `${source}-icons`);
  run("npm", ["run", "tauri", "--", "icon", join(scratch, source), "--output", output, ...options]);
  for (const [part, destination] of Object.entries(parts)) {
    cpSync(join(output, part), destination, { recursive: true });
  }
}

function renderSizes(source, sizes, destination) {
  const parts = sizes.map((size) => [`${size}x${size}.png`, destination(size)]);
  render(source, Object.fromEntries(parts), "--png", sizes.join());
}

render("desktop.svg", { "icon.ico": `${ICONS}/icon.ico` });
render("macos.svg", { "icon.icns": `${ICONS}/icon.icns` });
render("phones.json", { android: ANDROID, ios: IOS });
renderSizes("desktop.svg", [32, 48, 64, 128, 256, 512], (size) => `${ICONS}/${size}x${size}.png`);
renderSizes("desktop.svg", [192, 512], (size) => `${WEB}/any-${size}.png`);
renderSizes("maskable.svg", [192, 512], (size) => `${WEB}/maskable-${size}.png`);
renderSizes("ios.svg", [180], (size) => `${WEB}/apple-${size}.png`);
rmSync(scratch, { recursive: true });

// The web app is a download, and these few colours need only a palette.
installSystemPackages(["pngquant"]);
const webIcons = readdirSync(WEB).map((name) => join(WEB, name));
run("pngquant", [
  "--force",
  "--ext",
  ".png",
  "--strip",
  "--nofs",
  "--speed",
  "1",
  "64",
  ...webIcons,
]);

// The App Store refuses an icon with an alpha channel, even an opaque one.
const storeIcon = `${IOS}/AppIcon-512@2x.png`;
writeFileSync(storeIcon, PNG.sync.write(PNG.sync.read(readFileSync(storeIcon)), { colorType: 2 }));
