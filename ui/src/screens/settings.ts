import "./settings.css";
import { avatar } from "../components/avatar";
import { button } from "../components/button";
import { choices, field, optionsOf, toggle } from "../components/controls";
import { characterOf, face } from "../components/face";
import { icon } from "../components/icon";
import { mark } from "../components/mark";
import { card, page, section } from "../components/page";
import { change, describeCpuSetup, soundFields } from "../components/setting-fields";
import { showBackUp } from "../dialogs/back-up";
import { showLineup } from "../dialogs/players";
import { restoreFromFile } from "../dialogs/restore";
import { showShortcuts } from "../dialogs/shortcuts";
import { h, idOf } from "../dom";
import type { Language, PersonView } from "../protocol";
import type { Mount } from "../screen";
import { currentPerson } from "../views";
import { languages, nameOfLanguage, nameOfPerson, t } from "../words";
import { dotted } from "../words/phrases";

export const settings: Mount<"settings"> = (_, view) => {
  const { settings, capabilities } = view;
  const words = t.settings;
  const appearances = optionsOf(words.appearances).map((it) => ({
    ...it,
    picture: h("span", { class: "sample", "data-shows": it.value }, mark("x"), mark("o")),
  }));
  const isAlone = view.people.length === 1;
  const showRating = toggle(
    t.rating.show,
    settings.showRating,
    (showRating) => change({ showRating }),
    t.rating.showDetail,
  );
  const cpu = section(
    t.statistics.againstCpu,
    button({
      label: words.opponent,
      detail: describeCpuSetup(settings),
      icon: face(characterOf(settings.cpu)),
      shape: "row",
      press: { kind: "open", page: "opponents" },
    }),
    card(showRating),
  );
  const confirmMoves = toggle(
    words.confirmMoves,
    settings.confirmMoves,
    (confirmMoves) => change({ confirmMoves }),
    words.confirmMovesDetail,
  );
  const twoPlayers = button({
    label: words.players,
    detail: dotted(t.series.name, words.seating, words.clocks),
    icon: "people",
    shape: "row",
    press: showLineup,
  });
  const groups = {
    own: isAlone ? cpu : personal(currentPerson(view), cpu, card(confirmMoves)),
    two: section(t.menu.twoPlayer, twoPlayers),
    sound: section(words.sound, card(...soundFields(settings))),
    look: section(
      words.appearance,
      card(
        choices(words.lightOrDark, appearances, settings.appearance, (appearance) =>
          change({ appearance }),
        ),
        languageField(settings.language),
      ),
    ),
    controls: section(
      words.controls,
      card(
        isAlone && confirmMoves,
        capabilities.haptics &&
          toggle(words.haptics, settings.haptics, (haptics) => change({ haptics })),
        button({ label: t.shortcuts.title, icon: "keyboard", press: showShortcuts }),
      ),
    ),
    backup: section(
      t.backup.title,
      card(
        h("p", "soft", t.backup.intro),
        h(
          "div",
          "toolbar backup-actions",
          button({ label: t.backup.backUp, icon: "backUp", press: showBackUp }),
          button({ label: t.backup.restore, icon: "restore", press: restoreFromFile }),
        ),
      ),
    ),
  };
  for (const [area, group] of Object.entries(groups)) group.style.gridArea = area;
  const { root } = page(words.title, h("div", "settings columns", ...Object.values(groups)));
  root.classList.add("wide-page");
  return { root };
};

/** Frames the settings that are one person's own. */
function personal(person: PersonView, ...content: HTMLElement[]): HTMLElement {
  const title = h("span", "", t.people.onlyFor(nameOfPerson(person)));
  return h(
    "section",
    { class: "section personal", "data-colour": person.colour, "aria-labelledby": idOf(title) },
    h("h2", "", avatar(person.name, person.colour), title),
    ...content,
    h("p", "soft", t.people.restShared),
  );
}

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
