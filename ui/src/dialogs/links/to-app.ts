// The web app's offer to hand a link to the installed app. A browser cannot tell if there is one.

import { arrivedLink } from "../../arriving-links";
import { button } from "../../components/button";
import { dialogActions, showDialog } from "../../components/dialog";
import { icon } from "../../components/icon";
import { h } from "../../dom";
import { shell } from "../../shell";
import { t } from "../../words";
import "./links.css";

/** Nothing, unless a link has come in the browser's address. */
export function toAppButton(shape?: "tool"): HTMLButtonElement | null {
  const href = arrivedLink && shell.linkToApp?.(arrivedLink);
  if (!href) return null;
  const { toApp, toAppShort, toAppDetail } = t.links;
  const press = () =>
    showDialog(
      { title: toApp },
      h("p", "", toAppDetail),
      dialogActions(h("a", { class: "button primary to-app", href }, icon("leave"), toApp)),
    );
  return button({ label: shape ? toAppShort : toApp, icon: "leave", shape, press });
}
