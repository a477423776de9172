import "./guide.css";
import { button } from "../components/button";
import { DIAGRAMS, type Topic } from "../components/diagrams";
import { page, section, tiles } from "../components/page";
import { h } from "../dom";
import type { Mount } from "../screen";
import { t } from "../words";

const RULES: Topic[] = ["send", "board", "free", "win"];
const TIPS: Topic[] = ["plan", "beyond", "closed", "line", "guard", "indicator"];

export const guide: Mount<"guide"> = () => {
  const { root } = page(
    t.guide.title,
    section(t.guide.rules, tiles(...RULES.map(topicCard)), h("p", "soft", t.guide.notation)),
    section(t.guide.tips, tiles(...TIPS.map(topicCard))),
    button({
      label: t.journey.invitation,
      icon: "play",
      press: { kind: "start", what: { kind: "step", step: { kind: "firstMinute" } } },
    }),
  );
  root.classList.add("guide", "wide-page");
  return { root };
};

function topicCard(topic: Topic): HTMLElement {
  const { title, text } = t.guide.topics[topic];
  return h(
    "div",
    "topic",
    DIAGRAMS[topic](),
    h("div", "", h("h3", "", title), h("p", "soft", text)),
  );
}
