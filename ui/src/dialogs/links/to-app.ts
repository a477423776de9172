// The web app's offer to hand a link to the installed app. A browser cannot tell if there is one.

import { arrivedLink } from "../../arriving-links";
import { button } from "../../components/button";
import { dialogActions, showDialog } from "../../components/dialog";
import { icon } from "../../components/icon";
import { h, setText } from "../../dom";
import { copyText, shell } from "../../shell";
import { t } from "../../words";
import "./links.css";

/** Nothing, unless a link has come in the browser's address. */
export function toAppButton(shape?: "tool"): HTMLButtonElement | null {
  const link = arrivedLink;
  const href = link && shell.linkToApp?.(link);
  if (!link || !href) return null;
  const { toApp, toAppShort } = t.links;
  const press = () => showToApp(link, href);
  return button({ label: shape ? toAppShort : toApp, icon: "leave", shape, press });
}

function showToApp(link: string, href: string): void {
  const { toApp, toAppDetail } = t.links;
  // No address opens the copy that Safari has installed.
  const isTab = shell.safari === "tab";
  const status = h("p", { role: "status" }, t.moving.linkByPaste);
  async function copy(): Promise<void> {
    setText(status, (await copyText(link)) ? t.moving.linkCopied : t.postcard.ends.failed);
  }
  showDialog(
    { title: toApp },
    h("p", "", toAppDetail),
    isTab && status,
    dialogActions(
      isTab && button({ label: t.sharing.formats.link, icon: "copy", press: copy }),
      h("a", { class: "button primary to-app", href }, icon("leave"), toApp),
    ),
  );
}
