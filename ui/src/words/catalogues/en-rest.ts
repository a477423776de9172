import { en as analyse } from "../analyse/en";
import { en as backup } from "../backup/en";
import { en as coach } from "../coach/en";
import { en as guide } from "../guide/en";
import { en as links } from "../links/en";
import { en as live } from "../live/en";
import { en as match } from "../match/en";
import { en as records } from "../records/en";
import { en as refusals } from "../refusals/en";
import { en as rounds } from "../rounds/en";
import { en as sharing } from "../sharing/en";
import { en as story } from "../story/en";
import { en as study } from "../study/en";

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
