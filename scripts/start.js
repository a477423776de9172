// `npm start`: installs what is missing, then builds the game and runs it.

import { APP_PACKAGES, prepareToBuild } from "./lib/install.js";
import { run } from "./lib/run.js";

prepareToBuild(APP_PACKAGES);
run("cargo", ["run", "--package", "super-tic-tac-toe"]);
