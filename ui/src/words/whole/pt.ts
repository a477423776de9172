import { pt as analyse } from "../analyse/pt";
import { pt as coach } from "../coach/pt";
import { pt as journey } from "../journey/pt";
import { pt as learning } from "../learning/pt";
import { pt as links } from "../links/pt";
import { pt as live } from "../live/pt";
import { pt as match } from "../match/pt";
import { pt as people } from "../people/pt";
import { pt as platform } from "../platform/pt";
import { pt as common } from "../pt";
import { pt as quick } from "../quick/pt";
import { pt as records } from "../records/pt";
import { pt as story } from "../story/pt";
import { pt as study } from "../study/pt";
import { pt as themes } from "../themes/pt";
import { pt as together } from "../together/pt";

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
