// A link to be scanned, or copied by hand.

import "./links.css";
import { button } from "../../components/button";
import { dialogActions, showDialog } from "../../components/dialog";
import { h, setText, svg } from "../../dom";
import { copyText, friendNeedsApp, shell } from "../../shell";
import { t } from "../../words";

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

async function qrCode(text: string): Promise<SVGSVGElement> {
  const { encode } = await import("uqr");
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => isDark && `M${x} ${y}h1v1h-1z`));
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t.links.qr },
    svg("path", { d: modules.filter(Boolean).join("") }),
  );
}

/** What is copied or shared is `message`. `report` is said in place of how to scan it. */
export function showLink(link: string, message: string, report = t.links.scan): void {
  const words = t.links;
  const code = h("div", "qr-code");
  const status = h("p", { class: "soft", role: "status" }, report);
  const text = h("input", {
    type: "text",
    value: link,
    readonly: true,
    "aria-label": words.linkTitle,
  });
  async function copy(): Promise<void> {
    setText(status, (await copyText(message)) ? words.copied : t.sharing.notCopied);
  }
  async function share(): Promise<void> {
    if ((await shell.shareText?.(message)) === "failed") setText(status, t.postcard.ends.failed);
  }
  const { root } = showDialog(
    { title: words.linkTitle },
    code,
    status,
    h("div", "field", text),
    friendNeedsApp && h("p", "soft", words.needsApp),
    dialogActions(
      button({ label: t.sharing.formats.link, icon: "copy", press: copy }),
      shell.shareText && button({ label: t.sharing.share, icon: "share", press: share }),
    ),
  );
  root.classList.add("show-link");
  qrCode(link).then(
    (drawn) => code.append(drawn),
    // Offline before it was cached. The link is still there to copy.
    () => code.remove(),
  );
}
