// pnpm runs this hook for `pnpm pack` and `pnpm publish` alike, so the tested tarball is the published one.

/** The package.json that users get: without what only this workspace can resolve. */
function beforePacking({ devDependencies: _dev, scripts: _scripts, ...manifest }) {
  const typesVersions = {}
  for (const [subpath, targets] of Object.entries(manifest.exports)) {
    if (typeof targets === 'string') continue
    delete targets['hangman-source']
    // TypeScript's older `moduleResolution: "node"` reads no export map.
    if (subpath !== '.') typesVersions[subpath.slice(2)] = [targets.types]
  }
  // In the workspace these are "*": for a range that a release leaves, Changesets would make the release a major one.
  for (const name of Object.keys(manifest.peerDependencies ?? {})) {
    if (name.startsWith('hangman-')) manifest.peerDependencies[name] = `^${manifest.version}`
  }
  return { ...manifest, typesVersions: { '*': typesVersions } }
}

export const hooks = { beforePacking }
