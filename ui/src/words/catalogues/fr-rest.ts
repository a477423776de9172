import { fr as analyse } from "../analyse/fr";
import { fr as backup } from "../backup/fr";
import { fr as coach } from "../coach/fr";
import { fr as guide } from "../guide/fr";
import { fr as links } from "../links/fr";
import { fr as live } from "../live/fr";
import { fr as match } from "../match/fr";
import { fr as records } from "../records/fr";
import { fr as refusals } from "../refusals/fr";
import { fr as rounds } from "../rounds/fr";
import { fr as sharing } from "../sharing/fr";
import { fr as story } from "../story/fr";
import { fr as study } from "../study/fr";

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
