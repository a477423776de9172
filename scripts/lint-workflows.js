// `npm run lint:workflows`: actionlint on the GitHub workflows.

import { onPath, run } from "./lib/run.js";
import { condaPath } from "./lib/toolchain.js";

const env = onPath("actionlint") ? {} : { PATH: condaPath("actionlint", ["actionlint"]) };
run("actionlint", [], env);
