import { en as common } from "../common/en";
import { en as journey } from "../journey/en";
import { en as menu } from "../menu/en";
import { en as notices } from "../notices/en";
import { en as people } from "../people/en";
import { en as settings } from "../settings/en";
import { en as themes } from "../themes/en";
import { en as together } from "../together/en";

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
