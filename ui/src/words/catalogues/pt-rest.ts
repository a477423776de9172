import { pt as analyse } from "../analyse/pt";
import { pt as backup } from "../backup/pt";
import { pt as coach } from "../coach/pt";
import { pt as guide } from "../guide/pt";
import { pt as links } from "../links/pt";
import { pt as live } from "../live/pt";
import { pt as match } from "../match/pt";
import { pt as records } from "../records/pt";
import { pt as refusals } from "../refusals/pt";
import { pt as rounds } from "../rounds/pt";
import { pt as sharing } from "../sharing/pt";
import { pt as story } from "../story/pt";
import { pt as study } from "../study/pt";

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
