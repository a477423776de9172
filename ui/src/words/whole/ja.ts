import { ja as analyse } from "../analyse/ja";
import { ja as coach } from "../coach/ja";
import { ja as common } from "../ja";
import { ja as journey } from "../journey/ja";
import { ja as learning } from "../learning/ja";
import { ja as links } from "../links/ja";
import { ja as live } from "../live/ja";
import { ja as match } from "../match/ja";
import { ja as people } from "../people/ja";
import { ja as platform } from "../platform/ja";
import { ja as quick } from "../quick/ja";
import { ja as records } from "../records/ja";
import { ja as story } from "../story/ja";
import { ja as study } from "../study/ja";
import { ja as themes } from "../themes/ja";
import { ja as together } from "../together/ja";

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
