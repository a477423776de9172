// The web app in Debian's Firefox, on a desktop of its own, driven through geckodriver.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { onPath } from "../../../scripts/lib/run.js";
import { App } from "../../window/support/app.js";

export class Firefox extends App {
  /** Starts it on `url`, with the same profile each time. */
  async visit(url) {
    const profile = join(this.desktop.env.XDG_DATA_HOME, "firefox");
    mkdirSync(profile, { recursive: true });
    const options = new Options()
      .setBinary(onPath("firefox-esr"))
      .addArguments("--profile", profile, "--kiosk")
      // The player's yes, when the game asks Firefox to keep its saves.
      .setPreference("permissions.default.persistent-storage", 1);
    const service = new ServiceBuilder(onPath("geckodriver")).setEnvironment(this.desktop.env);
    this.driver = Driver.createSession(options, service.build());
    await this.driver.get(url);
  }

  async quit() {
    await this.driver?.quit();
    this.driver = undefined;
  }

  async remove() {
    await this.quit();
    await super.remove();
  }
}
