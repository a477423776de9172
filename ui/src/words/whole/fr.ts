import { fr as analyse } from "../analyse/fr";
import { fr as coach } from "../coach/fr";
import { fr as common } from "../fr";
import { fr as journey } from "../journey/fr";
import { fr as learning } from "../learning/fr";
import { fr as links } from "../links/fr";
import { fr as live } from "../live/fr";
import { fr as match } from "../match/fr";
import { fr as people } from "../people/fr";
import { fr as platform } from "../platform/fr";
import { fr as quick } from "../quick/fr";
import { fr as records } from "../records/fr";
import { fr as story } from "../story/fr";
import { fr as study } from "../study/fr";
import { fr as themes } from "../themes/fr";
import { fr as together } from "../together/fr";

export default {
  ...common,
  ...people,
  ...records,
  ...coach,
  ...study,
  ...story,
  ...analyse,
  ...links,
  ...live,
  ...match,
  ...quick,
  ...platform,
  ...journey,
  ...learning,
  ...themes,
  ...together,
};
