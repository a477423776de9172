import { en as analyse } from "../analyse/en";
import { en as coach } from "../coach/en";
import { en as common } from "../en";
import { en as journey } from "../journey/en";
import { en as learning } from "../learning/en";
import { en as links } from "../links/en";
import { en as live } from "../live/en";
import { en as match } from "../match/en";
import { en as people } from "../people/en";
import { en as platform } from "../platform/en";
import { en as quick } from "../quick/en";
import { en as records } from "../records/en";
import { en as story } from "../story/en";
import { en as study } from "../study/en";
import { en as themes } from "../themes/en";
import { en as together } from "../together/en";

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
