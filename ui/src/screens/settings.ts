import "./settings.css";
import { button } from "../components/button";
import { choices, field, toggle } from "../components/controls";
import { icon } from "../components/icon";
import { card, page, section } from "../components/page";
import { change, cpuFields, soundFields } from "../components/setting-fields";
import { twoPlayerFields } from "../components/two-player-fields";
import { showShortcuts } from "../dialogs/shortcuts";
import { h } from "../dom";
import type { Language } from "../protocol";
import type { Mount } from "../screen";
import { languages, nameOfLanguage, t } from "../words";
import { entries } from "../words/grammar";

export const settings: Mount<"settings"> = (_, view) => {
  const { settings, device } = view;
  const twoPlayers = twoPlayerFields(view);
  const words = t.settings;
  const themes = entries(words.themes).map(([value, label]) => ({ value, label }));
  const groups = h(
    "div",
    "settings",
    section(t.statistics.againstCpu, card(...cpuFields(settings))),
    section(t.statistics.twoPlayer, card(...twoPlayers.fields)),
    section(words.sound, card(...soundFields(settings))),
    section(
      words.appearance,
      card(
        choices(words.theme, themes, settings.theme, (theme) => change({ theme })),
        languageField(settings.language),
      ),
    ),
    section(
      words.controls,
      card(
        toggle(
          words.confirmMoves,
          settings.confirmMoves,
          (confirmMoves) => change({ confirmMoves }),
          words.confirmMovesDetail,
        ),
        device.haptics && toggle(words.haptics, settings.haptics, (haptics) => change({ haptics })),
        button({ label: t.shortcuts.title, icon: "keyboard", press: showShortcuts }),
      ),
    ),
  );
  return { ...page(words.title, groups), update: (_, view) => twoPlayers.update(view) };
};

function languageField(chosen: Language | null): HTMLElement {
  const options = languages.map((code) =>
    h("option", { value: code, lang: code, selected: code === chosen }, nameOfLanguage(code)),
  );
  const system = h("option", { value: "" }, t.settings.systemLanguage);
  // A fixed id, so that it has the focus again once the screen is rebuilt in the new language.
  const select = h(
    "select",
    { id: "language", "aria-label": t.settings.language },
    system,
    ...options,
  );
  select.addEventListener("change", () => {
    change({ language: languages.find((code) => code === select.value) ?? null });
  });
  return field(t.settings.language, h("div", "select", select, icon("forward")));
}
