import { ja as common } from "../common/ja";
import { ja as journey } from "../journey/ja";
import { ja as menu } from "../menu/ja";
import { ja as notices } from "../notices/ja";
import { ja as people } from "../people/ja";
import { ja as settings } from "../settings/ja";
import { ja as themes } from "../themes/ja";
import { ja as together } from "../together/ja";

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
