// scripts/publish.js, against a `gh` that keeps its one release in files.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test } from "node:test";

const GH = `#!/bin/sh
case $2 in
  view) cat notes ;;
  create) echo "The changes" > notes ;;
  edit) printf %s "$5" > notes ;;
  upload) shift 4; printf '%s\\n' "$@" > assets ;;
esac`;

function newRepository(t) {
  const cwd = mkdtempSync(join(tmpdir(), "sttt-publish-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "gh"), GH, { mode: 0o755 });
  return {
    read: (name) => existsSync(join(cwd, name)) && readFileSync(join(cwd, name), "utf8"),
    build(file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), "");
    },
    publish(ios, hasKey = false) {
      const android = { result: "success", outputs: { "has-key": String(hasKey) } };
      const env = {
        PATH: cwd + delimiter + process.env.PATH,
        GITHUB_REF_NAME: "v1",
        JOBS: JSON.stringify({ android, ios: { result: ios } }),
      };
      return spawnSync(process.execPath, [resolve("scripts/publish.js"), "packages"], { cwd, env });
    },
  };
}

test("what built is published, and the notes name what failed until it passes", (t) => {
  const { build, publish, read } = newRepository(t);
  build("packages/windows/Super setup.exe");
  assert.equal(publish("failure").status, 0);
  assert.equal(read("assets"), "packages/windows/Super setup.exe\n");
  assert.match(read("notes"), /^The changes\n\n## What did not pass\n\n.*\n\n- `ios`: failure$/);

  build("packages/ios/game.ipa");
  assert.equal(publish("success").status, 0);
  assert.match(read("assets"), /game\.ipa/);
  assert.equal(read("notes"), "The changes");
});

test("an APK is published only with the repository's own key", (t) => {
  const { build, publish, read } = newRepository(t);
  for (const file of ["game.aab", "game.apk", "game.deb"]) build(`packages/${file}`);
  assert.match(String(publish("success").stdout), /::warning.*npm run android:key/);
  assert.equal(read("assets"), "packages/game.deb\n");
  assert.match(read("notes"), /## No Android app\n\nThis repository has no signing key/);

  publish("success", true);
  assert.equal(read("assets"), "packages/game.aab\npackages/game.apk\npackages/game.deb\n");
  assert.equal(read("notes"), "The changes");
});

test("with nothing built there is no release", (t) => {
  const { publish, read } = newRepository(t);
  const { status, stderr } = publish("failure");
  assert.equal(status, 1);
  assert.match(String(stderr), /Nothing was built/);
  assert.equal(read("notes"), false);
});
