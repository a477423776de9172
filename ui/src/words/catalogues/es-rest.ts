import { es as analyse } from "../analyse/es";
import { es as backup } from "../backup/es";
import { es as coach } from "../coach/es";
import { es as guide } from "../guide/es";
import { es as links } from "../links/es";
import { es as live } from "../live/es";
import { es as match } from "../match/es";
import { es as records } from "../records/es";
import { es as refusals } from "../refusals/es";
import { es as rounds } from "../rounds/es";
import { es as sharing } from "../sharing/es";
import { es as story } from "../story/es";
import { es as study } from "../study/es";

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
