import { browserPackages, readManifest, ROOT } from '../packaging/packages.js'

/** Where the root package fails to declare just what the packages inside it need. */
export function checkKitDependencies(): string[] {
  const kit = readManifest(ROOT)
  const isInside = (name: string) => browserPackages.some(({ manifest }) => manifest.name === name)

  return (['dependencies', 'peerDependencies'] as const).flatMap((field) => {
    const needed = new Map(browserPackages.flatMap(({ manifest }) => Object.entries(manifest[field] ?? {})))
    const declared = new Map(Object.entries(kit[field] ?? {}))
    return [...new Set([...needed.keys(), ...declared.keys()])]
      .filter((name) => !isInside(name) && needed.get(name) !== declared.get(name))
      .map((name) => `In the root package.json, ${field}["${name}"] should be ${needed.get(name) ?? 'left out'}.`)
  })
}
