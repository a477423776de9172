import { es as common } from "../common/es";
import { es as journey } from "../journey/es";
import { es as menu } from "../menu/es";
import { es as notices } from "../notices/es";
import { es as people } from "../people/es";
import { es as settings } from "../settings/es";
import { es as themes } from "../themes/es";
import { es as together } from "../together/es";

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
