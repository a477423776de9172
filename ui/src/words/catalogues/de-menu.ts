import { de as common } from "../common/de";
import { de as journey } from "../journey/de";
import { de as menu } from "../menu/de";
import { de as notices } from "../notices/de";
import { de as people } from "../people/de";
import { de as settings } from "../settings/de";
import { de as themes } from "../themes/de";
import { de as together } from "../together/de";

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
