import { de as analyse } from "../analyse/de";
import { de as coach } from "../coach/de";
import { de as common } from "../de";
import { de as journey } from "../journey/de";
import { de as learning } from "../learning/de";
import { de as links } from "../links/de";
import { de as live } from "../live/de";
import { de as match } from "../match/de";
import { de as people } from "../people/de";
import { de as platform } from "../platform/de";
import { de as quick } from "../quick/de";
import { de as records } from "../records/de";
import { de as story } from "../story/de";
import { de as study } from "../study/de";
import { de as themes } from "../themes/de";
import { de as together } from "../together/de";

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
