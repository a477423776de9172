// The Packages workflow's last step: attaches the files under a folder to the tag's release, and
// says in its notes which jobs did not pass. JOBS is the workflow's `needs`, as JSON.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, output, run } from "./lib/run.js";

const { GITHUB_REF_NAME: tag, GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_SERVER_URL } = process.env;
const HEADING = "## What did not pass";

const folder = process.argv[2];
const paths = statSync(folder, { throwIfNoEntry: false })
  ? readdirSync(folder, { recursive: true })
  : [];
const files = paths.map((path) => join(folder, path)).filter((path) => statSync(path).isFile());
if (files.length === 0) fail("Nothing was built, so there is nothing to publish.");

const readNotes = () => output("gh", ["release", "view", tag, "--json", "body", "--jq", ".body"]);
if (readNotes() === undefined) run("gh", ["release", "create", tag, "--generate-notes"]);

const failures = Object.entries(JSON.parse(process.env.JOBS))
  .filter(([, { result }]) => result !== "success")
  .map(([job, { result }]) => `- \`${job}\`: ${result}`);
const link = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
const warning = `A package may be missing, or may not work: see [the run](${link}).`;
// A second run replaces what the first one said.
const notes = [readNotes().split(HEADING)[0].trim()];
if (failures.length > 0) notes.push(HEADING, warning, failures.join("\n"));

run("gh", ["release", "edit", tag, "--notes", notes.join("\n\n")]);
run("gh", ["release", "upload", "--clobber", tag, ...files]);
