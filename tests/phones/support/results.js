// Screenshots and logs, kept for a person to look at.

import { mkdirSync } from "node:fs";
import { join } from "node:path";

const FOLDER = "test-results/phones";

/** Where to keep the file `name`, which may be a sentence. */
export function resultPath(name) {
  mkdirSync(FOLDER, { recursive: true });
  return join(FOLDER, name.replace(/[^\w.]+/g, "-"));
}
