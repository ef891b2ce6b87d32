/** The table that Calibrate has open. It outlasts the view, and other views can put one there. */

import type { CalibrateOptions } from "../../engine";
import { navigate } from "../../shell/router";

export interface Calibrating {
  file: File;
  /** The user's choices. Without any, the columns are guessed. */
  options?: CalibrateOptions;
}

export const calibrating: { current?: Calibrating } = {};

/** Opens Calibrate on a table that another view has made. */
export function calibrateFile(file: File): void {
  calibrating.current = { file };
  navigate("calibrate");
}
