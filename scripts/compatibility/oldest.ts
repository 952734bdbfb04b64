/**
 * The oldest browsers that the packages and the demo support, by their names in MDN's browser-compat-data.
 * The probes in apps/demo/old-browser/notice.js tell them from older ones, and change with them.
 */
export const OLDEST = {
  safari: '16.4',
  safari_ios: '16.4',
  chrome: '111',
  firefox: '121',
}

/** The same as a build target, to which Vite lowers syntax and CSS. */
export const BUILD_TARGET = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version)
