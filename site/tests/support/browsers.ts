import { chromiumPath } from "./find-browsers.mjs";

/**
 * The address bar's own pages take a third of each test's time. Naming any feature replaces
 * Playwright's list, so the rest are those of its list that change how a page behaves.
 */
const unwanted = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "PreconnectToSearch",
];

/** Launch options for the system's Chromium, kept from calling home. */
export function chromium() {
  return {
    executablePath: chromiumPath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${unwanted.join()}`,
    ],
  };
}
