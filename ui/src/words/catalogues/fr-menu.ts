import { fr as common } from "../common/fr";
import { fr as journey } from "../journey/fr";
import { fr as menu } from "../menu/fr";
import { fr as notices } from "../notices/fr";
import { fr as people } from "../people/fr";
import { fr as settings } from "../settings/fr";
import { fr as themes } from "../themes/fr";
import { fr as together } from "../together/fr";

export default {
  ...common,
  ...journey,
  ...menu,
  ...notices,
  ...people,
  ...settings,
  ...themes,
  ...together,
};
