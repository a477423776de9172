import { pt as common } from "../common/pt";
import { pt as journey } from "../journey/pt";
import { pt as menu } from "../menu/pt";
import { pt as notices } from "../notices/pt";
import { pt as people } from "../people/pt";
import { pt as settings } from "../settings/pt";
import { pt as themes } from "../themes/pt";
import { pt as together } from "../together/pt";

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
