// scripts/android-key.js, against a `gh` that keeps its secrets in files, and a stand-in `keytool`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";

const PROGRAMS = {
  gh: `case $2 in
    list) for name in $(ls secrets); do printf '%s\\t2027-01-01\\n' "$name"; done ;;
    set) cat > "secrets/$3" ;;
  esac`,
  keytool: `printf 'locked by %s' "$PASSWORD" > "$3"`,
};

test("one key is made and given to the repository, and never replaced", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "sttt-key-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const folder of ["secrets", "gen/android"])
    mkdirSync(join(cwd, folder), { recursive: true });
  for (const [name, body] of Object.entries(PROGRAMS)) {
    writeFileSync(join(cwd, name), `#!/bin/sh\n${body}`, { mode: 0o755 });
  }
  const secret = (name) => readFileSync(join(cwd, "secrets", `ANDROID_${name}`), "utf8");
  function keyAfterARun() {
    const env = { PATH: cwd + delimiter + process.env.PATH };
    const run = spawnSync(process.execPath, [resolve("scripts/android-key.js")], { cwd, env });
    assert.equal(run.status, 0, String(run.stderr));
    assert.ok(!String(run.stdout).includes(secret("KEYSTORE_PASSWORD")));
    return atob(secret("KEYSTORE"));
  }

  const key = keyAfterARun();
  assert.equal(key, `locked by ${secret("KEYSTORE_PASSWORD")}`);
  assert.equal(secret("KEY_ALIAS"), "release");

  rmSync(join(cwd, "secrets/ANDROID_KEYSTORE"));
  assert.equal(keyAfterARun(), key, "after a run that was cut short");
  rmSync(join(cwd, "gen/android/keystore.properties"));
  assert.equal(keyAfterARun(), key, "from another machine");
});
