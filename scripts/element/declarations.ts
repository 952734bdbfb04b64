import { appendFileSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor'
import { element } from '../packaging/packages.js'

/** Rolls what tsc wrote into one file that holds the types of the other packages too, so that it needs none of them. */
export function rollUpDeclarations(target: string): void {
  const { folder } = element
  const written = join(folder, 'dist/declarations')
  const { compilerOptions } = JSON.parse(readFileSync(join(folder, 'tsconfig.build.json'), 'utf8'))
  const { paths, lib } = compilerOptions
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(written, 'types.d.ts'),
      bundledPackages: Object.keys(paths),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: { compilerOptions: { module: 'NodeNext', types: [], baseUrl: folder, paths, lib } },
      },
      dtsRollup: { enabled: true, untrimmedFilePath: target },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
  })
  // The faults of the surface are for the API reports to find.
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => void (message.handled = true) })

  // A roll-up leaves global declarations out.
  appendFileSync(target, readFileSync(join(written, 'globals.d.ts'), 'utf8').replace(/^import .*/m, ''))
  rmSync(written, { recursive: true })
}
