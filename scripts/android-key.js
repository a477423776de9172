// `npm run android:key`: makes the key that signs the Android app, and gives it to this repository
// on GitHub. Android updates an app only with one of the same key, so a key is never replaced.

import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fail, onPath, output, run } from "./lib/run.js";

const FOLDER = "gen/android";
/** What Gradle reads. */
const PROPERTIES = `${FOLDER}/keystore.properties`;

function makeKey() {
  if (!onPath("keytool")) fail("This needs keytool, which comes with any JDK.");
  const password = randomBytes(24).toString("hex");
  const store = ["-keystore", `${FOLDER}/release.jks`, "-storepass:env", "PASSWORD"];
  const key = ["-alias", "release", "-keyalg", "RSA", "-keysize", "4096", "-validity", "20000"];
  const owner = ["-dname", "CN=Super Tic-Tac-Toe"];
  run("keytool", ["-genkeypair", ...store, ...key, ...owner], { PASSWORD: password });
  const text = `storeFile=release.jks\nkeyAlias=release\npassword=${password}\n`;
  writeFileSync(PROPERTIES, text, { mode: 0o600 });
}

/** A properties file takes a backslash as an escape. */
function property(name) {
  const line = new RegExp(`^${name} *= *(.*)$`, "m").exec(readFileSync(PROPERTIES, "utf8"));
  return line ? line[1].replace(/\\(.)/g, "$1") : fail(`${PROPERTIES} has no ${name}.`);
}

/** Not as an argument, which other users of the machine could read. */
const setSecret = (name, input) =>
  execFileSync("gh", ["secret", "set", name], { input, stdio: ["pipe", "inherit", "inherit"] });

const secrets = output("gh", ["secret", "list"]);
if (secrets === undefined) {
  fail("This needs GitHub's `gh`, signed in as an owner of the repository: run `gh auth login`.");
}
if (/^ANDROID_KEYSTORE\s/m.test(secrets)) {
  console.log("The repository has a key already, so nothing was changed.");
  process.exit();
}

if (!existsSync(PROPERTIES)) makeKey();
const keystore = resolve(FOLDER, property("storeFile"));
setSecret("ANDROID_KEY_ALIAS", property("keyAlias"));
setSecret("ANDROID_KEYSTORE_PASSWORD", property("password"));
// Last, since the workflow and this script both take it as the sign that all three are set.
setSecret("ANDROID_KEYSTORE", readFileSync(keystore, "base64"));
console.log(`
Tags will now publish an APK. GitHub never gives a secret back, so keep a copy of these:
  ${keystore}
  ${resolve(PROPERTIES)}`);
