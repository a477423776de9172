// The changes that reshape the tree. None can be taken back, so each is asked for in a dialog.

import { type ButtonOptions, button } from "../../components/button";
import { showDialog } from "../../components/dialog";
import { h } from "../../dom";
import type { AnalyseAction, TreeView } from "../../protocol";
import { actionOn, dispatch } from "../../shell";
import { t } from "../../words";
import { replaceAnalysis } from "./open";

export function showChanges({ path, isVariation }: TreeView): void {
  const words = t.analyse;
  const last = path.at(-1);
  const row = (options: Omit<ButtonOptions, "press">, action: AnalyseAction, send = dispatch) =>
    button({
      ...options,
      shape: "row",
      press() {
        dialog.close();
        send(actionOn("analyse", action));
      },
    });
  const detail = last && words.deletes(last);
  const dialog = showDialog(
    { title: words.moves },
    h(
      "div",
      "stack",
      row({ label: words.promote, icon: "promote", disabled: !isVariation }, { kind: "promote" }),
      row({ label: words.delete, detail, icon: "remove", disabled: !last }, { kind: "deleteMove" }),
      row({ label: words.restart, icon: "restart" }, { kind: "clear" }, replaceAnalysis),
    ),
  );
}
