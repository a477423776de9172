// `npm start`: installs what is missing, then builds the game and runs it.

import {
  APP_PACKAGES,
  installNodePackages,
  installSystemPackages,
  requireRust,
} from "./lib/install.js";
import { run } from "./lib/run.js";

requireRust();
installSystemPackages(APP_PACKAGES);
installNodePackages();
run("cargo", ["run", "--package", "super-tic-tac-toe"]);
