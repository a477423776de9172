// Installing whatever a script needs and the machine lacks.

import { existsSync, statSync } from "node:fs";
import { fail, onPath, output, run, succeeds } from "./run.js";

const hasLibrary = (name) => succeeds("pkg-config", ["--exists", name]);

function hasSoundPlugin(name) {
  const libraries = output("pkg-config", ["--variable=libdir", "webkit2gtk-4.1"]);
  return existsSync(`${libraries}/gstreamer-1.0/libgst${name}.so`);
}

const isDebian = () => /^ID=debian$/m.test(output("cat", ["/etc/os-release"]));

/** Debian's name for each system package, and how to see on any Linux that it is there. */
const PACKAGES = {
  "at-spi2-core": () => existsSync("/usr/share/dbus-1/services/org.a11y.Bus.service"),
  "build-essential": () => onPath("cc"),
  chromium: () => onPath("chromium"),
  // The tests are quicker with it, but only Debian has it.
  "chromium-headless-shell": () => onPath("chromium-headless-shell") || !isDebian(),
  clang: () => onPath("clang"),
  dbus: () => onPath("dbus-daemon"),
  "firefox-esr": () => onPath("firefox-esr"),
  "fonts-noto-cjk": () => output("fc-list", [":lang=ja", "family"]),
  "gcc-aarch64-linux-gnu": () => onPath("aarch64-linux-gnu-gcc"),
  "gcc-mingw-w64-x86-64": () => onPath("x86_64-w64-mingw32-gcc"),
  "gstreamer1.0-plugins-base": () => hasSoundPlugin("audioconvert"),
  "gstreamer1.0-plugins-good": () => hasSoundPlugin("autodetect"),
  "libc6-dev-arm64-cross": () => existsSync("/usr/aarch64-linux-gnu/lib/libc.so"),
  "libdbus-1-dev": () => hasLibrary("dbus-1"),
  "libwebkit2gtk-4.1-dev": () => hasLibrary("webkit2gtk-4.1"),
  llvm: () => onPath("llvm-ar"),
  openbox: () => onPath("openbox"),
  orca: () => onPath("orca"),
  "pkg-config": () => onPath("pkg-config"),
  pngquant: () => onPath("pngquant"),
  "qemu-user": () => onPath("qemu-aarch64"),
  "webkit2gtk-driver": () => onPath("WebKitWebDriver"),
  weston: () => onPath("weston"),
  wine: () => onPath("wine"),
  xdotool: () => onPath("xdotool"),
  xvfb: () => onPath("Xvfb"),
  "zbar-tools": () => onPath("zbarimg"),
  zenity: () => onPath("zenity"),
};

export const APP_PACKAGES = [
  "build-essential",
  "pkg-config",
  "libwebkit2gtk-4.1-dev",
  "libdbus-1-dev",
  "gstreamer1.0-plugins-base",
  "gstreamer1.0-plugins-good",
];

export const WINDOW_TEST_PACKAGES = [
  "webkit2gtk-driver",
  "xvfb",
  "openbox",
  "dbus",
  "xdotool",
  "zenity",
];

/** Installs those of the Linux packages `names` that are missing. Other systems need none. */
export function installSystemPackages(names) {
  if (process.platform !== "linux") return;
  const missing = [...new Set(names)].filter((name) => !PACKAGES[name]());
  if (missing.length === 0) return;
  if (!onPath("apt-get")) {
    fail(`Install your system's equivalent of these Debian packages:\n  ${missing.join(" ")}`);
  }
  console.log(`Installing system packages, which may ask for your password: ${missing.join(" ")}`);
  aptGet(["update"]);
  aptGet(["install", "--yes", "--no-install-recommends", ...missing]);
}

export function aptGet(args) {
  const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", ...args];
  run(process.getuid() === 0 ? "env" : "sudo", command);
}

export function installNodePackages() {
  const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
    run("npm", ["ci", "--include=dev"]);
  }
}

export function requireRust() {
  if (!onPath("cargo")) fail("This needs Rust: see https://rustup.rs");
}

export function installRustLinters() {
  if (!succeeds("cargo", ["fmt", "--version"])) run("rustup", ["component", "add", "rustfmt"]);
  if (!succeeds("cargo", ["clippy", "--version"])) run("rustup", ["component", "add", "clippy"]);
}

/** All that building the app needs: Rust, the Linux packages `names`, and Node's packages. */
export function prepareToBuild(names) {
  requireRust();
  installSystemPackages(names);
  installNodePackages();
}
