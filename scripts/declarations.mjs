// Rolls the compiler's declarations, one for each source file, up into one for each of the package's two entries.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DECLARATIONS, TSC } from './compile.mjs'
import { CACHE, must, ScriptError } from './project.mjs'

export async function writeDeclarations(outDir) {
  const { Extractor, ExtractorConfig } = await import('@microsoft/api-extractor')
  // Inside the checkout, where Node's own types are found.
  mkdirSync(CACHE, { recursive: true })
  const folder = mkdtempSync(join(CACHE, 'types-'))
  try {
    const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', folder]
    await must('The declarations could not be made.', process.execPath, [TSC, ...flags])
    const manifest = join(folder, 'package.json')
    writeFileSync(manifest, '{"name":"types","type":"module"}')
    for (const entry of DECLARATIONS) {
      const compilerOptions = { target: 'ES2023', module: 'NodeNext', types: ['node'], skipLibCheck: true }
      const configObject = {
        projectFolder: folder,
        mainEntryPointFilePath: join(folder, entry),
        compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
        dtsRollup: { enabled: true, untrimmedFilePath: join(outDir, entry) },
        tsdocMetadata: { enabled: false },
        newlineKind: 'lf',
      }
      const config = ExtractorConfig.prepare({ configObject, packageJsonFullPath: manifest })
      const errors = []
      const messageCallback = (message) => {
        if (message.logLevel === 'error') errors.push(message.text)
        message.handled = true
      }
      Extractor.invoke(config, { localBuild: true, messageCallback })
      if (errors.length > 0) throw new ScriptError(errors.join('\n'))
    }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
