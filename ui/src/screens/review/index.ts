// A review is told as a story, and the whole game is one press away.

import type { ReviewView } from "../../protocol";
import type { Mount } from "../../screen";
import { story } from "./story";
import { study } from "./study";

const layoutOf = (view: ReviewView) => (view.isStudying || view.isWithheld ? study : story);

export const review: Mount<"review"> = (start) => {
  let layout = layoutOf(start);
  let shown = layout(start);
  return {
    root: shown.root,
    update(view) {
      if (layoutOf(view) !== layout) {
        const old = shown.root;
        layout = layoutOf(view);
        shown = layout(view);
        old.replaceWith(shown.root);
      }
      shown.update(view);
    },
  };
};
