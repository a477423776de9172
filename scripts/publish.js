// The Packages workflow's last step: attaches the files under a folder to the tag's release, and
// says in its notes what is missing. JOBS is the workflow's `needs`, as JSON.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, output, run } from "./lib/run.js";

const { GITHUB_REF_NAME: tag, GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_SERVER_URL } = process.env;
const jobs = JSON.parse(process.env.JOBS);
const [FAILURES, NO_APK] = ["## What did not pass", "## No Android app"];
const WHY_NO_APK = `This repository has no signing key. Android would refuse the next release as an \
update, and uninstalling deletes a player's saves. Run \`npm run android:key\`, and then all the jobs again.`;

const folder = process.argv[2];
const paths = statSync(folder, { throwIfNoEntry: false })
  ? readdirSync(folder, { recursive: true })
  : [];
const built = paths.map((path) => join(folder, path)).filter((path) => statSync(path).isFile());
const hasKey = jobs.android?.outputs["has-key"] === "true";
const files = built.filter((path) => hasKey || !/\.(apk|aab)$/.test(path));
const isHeldBack = files.length < built.length;
if (isHeldBack) console.log(`::warning title=No Android app::${WHY_NO_APK}`);
if (files.length === 0) fail("Nothing was built that can be published.");

const readNotes = () => output("gh", ["release", "view", tag, "--json", "body", "--jq", ".body"]);
if (readNotes() === undefined) run("gh", ["release", "create", tag, "--generate-notes"]);

const failures = Object.entries(jobs)
  .filter(([, { result }]) => result !== "success")
  .map(([job, { result }]) => `- \`${job}\`: ${result}`);
const link = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
const warning = `A package may be missing, or may not work: see [the run](${link}).`;
// A second run replaces what the first one said.
const notes = [readNotes().split(NO_APK)[0].split(FAILURES)[0].trim()];
if (isHeldBack) notes.push(NO_APK, WHY_NO_APK);
if (failures.length > 0) notes.push(FAILURES, warning, failures.join("\n"));

run("gh", ["release", "edit", tag, "--notes", notes.join("\n\n")]);
run("gh", ["release", "upload", "--clobber", tag, ...files]);
