import { ja as analyse } from "../analyse/ja";
import { ja as backup } from "../backup/ja";
import { ja as coach } from "../coach/ja";
import { ja as guide } from "../guide/ja";
import { ja as links } from "../links/ja";
import { ja as live } from "../live/ja";
import { ja as match } from "../match/ja";
import { ja as records } from "../records/ja";
import { ja as refusals } from "../refusals/ja";
import { ja as rounds } from "../rounds/ja";
import { ja as sharing } from "../sharing/ja";
import { ja as story } from "../story/ja";
import { ja as study } from "../study/ja";

export default {
  ...analyse,
  ...backup,
  ...coach,
  ...guide,
  ...links,
  ...live,
  ...match,
  ...records,
  ...refusals,
  ...rounds,
  ...sharing,
  ...story,
  ...study,
};
