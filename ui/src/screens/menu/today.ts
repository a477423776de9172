// Today's three puzzles, with a sign for each. It opens the first that is not solved.

import "./today.css";
import { button, setDetail } from "../../components/button";
import { icon } from "../../components/icon";
import { fill, h, onChange } from "../../dom";
import type { Today } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";

export function todayRow() {
  let place = 0;
  const press = () =>
    dispatch(
      place < 0
        ? { kind: "open", page: "puzzles" }
        : { kind: "start", what: { kind: "puzzle", puzzle: { kind: "daily", place } } },
    );
  const root = button({ label: t.dailies.title, detail: " ", icon: "daily", shape: "row", press });
  const signs = h("span", "today-signs");
  root.classList.add("today-row");
  root.append(signs);

  const update = onChange(({ solved }: Today) => {
    const count = solved.filter(Boolean).length;
    place = solved.indexOf(false);
    setDetail(root, count > 0 ? t.dailies.solved(count, solved.length) : t.dailies.three);
    fill(signs, ...solved.map((is) => h("i", { "data-solved": is }, is && icon("check"))));
  });
  return { root, update };
}
