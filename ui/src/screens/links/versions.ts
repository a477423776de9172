import "./versions.css";
import { section } from "../../components/page";
import { sentence } from "../../components/sentence";
import { factsOfVersion, pictureOfVersion } from "../../components/version";
import { h } from "../../dom";
import type { Outcome, VersionView } from "../../protocol";

type Titled = [title: string, shown: VersionView];

/** Two versions of one match, side by side. */
export function compareVersions(describe: (outcome: Outcome) => string, ...both: [Titled, Titled]) {
  function version([title, shown]: Titled): HTMLElement {
    const facts = factsOfVersion(shown, describe).map((it) => h("p", "soft", ...sentence(it)));
    return section(title, pictureOfVersion(shown), h("div", "", ...facts));
  }
  return h("div", "versions", ...both.map(version));
}
