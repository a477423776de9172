import { es as analyse } from "../analyse/es";
import { es as coach } from "../coach/es";
import { es as common } from "../es";
import { es as journey } from "../journey/es";
import { es as learning } from "../learning/es";
import { es as links } from "../links/es";
import { es as live } from "../live/es";
import { es as match } from "../match/es";
import { es as people } from "../people/es";
import { es as platform } from "../platform/es";
import { es as quick } from "../quick/es";
import { es as records } from "../records/es";
import { es as story } from "../story/es";
import { es as study } from "../study/es";
import { es as themes } from "../themes/es";
import { es as together } from "../together/es";

export default {
  ...common,
  ...people,
  ...records,
  ...coach,
  ...study,
  ...story,
  ...analyse,
  ...links,
  ...live,
  ...match,
  ...quick,
  ...platform,
  ...journey,
  ...learning,
  ...themes,
  ...together,
};
