// The build chooses the shell: see vite.config.ts.

import { shell } from "#shell";

export type { Halt, Handover } from "./shell";
export { shell };
export const { dispatch } = shell;
