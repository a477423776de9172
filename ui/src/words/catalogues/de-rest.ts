import { de as analyse } from "../analyse/de";
import { de as backup } from "../backup/de";
import { de as coach } from "../coach/de";
import { de as guide } from "../guide/de";
import { de as links } from "../links/de";
import { de as live } from "../live/de";
import { de as match } from "../match/de";
import { de as records } from "../records/de";
import { de as refusals } from "../refusals/de";
import { de as rounds } from "../rounds/de";
import { de as sharing } from "../sharing/de";
import { de as story } from "../story/de";
import { de as study } from "../study/de";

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
