// Turns src/ into what the package ships.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installed, PACKAGE, ROOT, run, ScriptError } from './project.mjs'

export const TSC = installed('typescript/bin/tsc')
export const DECLARATIONS = ['index.d.ts', 'core.d.ts']

/** The host loads a browser half as one classic script that registers a CommonJS factory. */
async function bundleClient(entry, outDir) {
  const { build, transform } = await import('esbuild')
  const styleAsText = async ({ path }) => {
    const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'css', minify: true, charset: 'utf8' })
    return { contents: code, loader: 'text' }
  }
  const id = JSON.stringify(PACKAGE.name)
  await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile: join(outDir, 'client.js'),
    bundle: true,
    format: 'cjs',
    target: 'es2022',
    charset: 'utf8',
    external: ['react', 'react/*', 'react-dom'],
    minify: true,
    loader: { '.svg': 'text' },
    plugins: [{ name: 'style-as-text', setup: (bundler) => bundler.onLoad({ filter: /\.css$/ }, styleAsText) }],
    banner: { js: `window.__ModuleLoader__.load({ id: ${id}, factory(require) {\nvar module = { exports: {} };` },
    footer: { js: 'return module.exports;\n} });' },
    logLevel: 'silent',
  })
}

/** Compiles src/ into `outDir`. When `lenient`, a fault is a warning and whatever can be emitted is. */
export async function compile(outDir, { lenient = false } = {}) {
  const fault = (text) => {
    if (!lenient) throw new ScriptError(text)
    console.error(`Warning: building despite errors.\n${text.split('\n').slice(0, 5).join('\n')}`)
  }
  const { ok, stdout, stderr } = await run(process.execPath, [TSC, '--outDir', outDir])
  if (!ok) fault(`${stdout}${stderr}`)
  const client = ['index.ts', 'index.tsx'].map((name) => join(ROOT, 'src', 'client', name)).find(existsSync)
  if (client) await bundleClient(client, outDir).catch((error) => fault(error.message))
}

/** Lays out the whole package in `folder`, with a lib/ compiled afresh. The checkout's lib/ is left alone. */
export async function stage(folder) {
  mkdirSync(folder, { recursive: true })
  for (const name of [...PACKAGE.files, 'README.md', 'LICENSE']) {
    if (name !== 'lib' && existsSync(join(ROOT, name)))
      cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  }
  await compile(join(folder, 'lib'), { lenient: true })
  // Making the declarations is slow, and `npm test` checks that the committed ones are current.
  for (const name of DECLARATIONS) cpSync(join(ROOT, 'lib', name), join(folder, 'lib', name))
  const manifest = structuredClone(PACKAGE)
  // The host does not boot when a declared browser half is missing.
  if (!existsSync(join(folder, 'lib', 'client.js'))) delete manifest.dsh.client
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2))
  return folder
}
