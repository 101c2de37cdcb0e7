// Turns src/ into what the package ships.
import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installed, PACKAGE, ROOT } from './project.mjs'

export const TSC = installed('typescript/bin/tsc')
export const DECLARATIONS = ['index.d.ts', 'core.d.ts']

const FOR_NODE = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  charset: 'utf8',
}

/** The host loads a browser half as one classic script that registers a CommonJS factory. */
async function bundleClient(outDir) {
  const { build, transform } = await import('esbuild')
  const styleAsText = async ({ path }) => {
    const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'css', minify: true, charset: 'utf8' })
    return { contents: code, loader: 'text' }
  }
  const id = JSON.stringify(PACKAGE.name)
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/client/index.ts'],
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
  })
}

/**
 * Bundles src/ into `outDir`: the three entries, the chunks that they have in common, and the browser half. Chunks lie
 * two folders below the package's root, as do the source files that find `persona/` and `package.json` from their own URL.
 */
export async function compile(outDir) {
  const { build } = await import('esbuild')
  const entryPoints = ['src/index.ts', 'src/core.ts', 'src/cli/main.ts']
  await build({ ...FOR_NODE, entryPoints, outdir: outDir, splitting: true, chunkNames: 'chunks/[hash]' })
  await bundleClient(outDir)
}

/** Imports one source file, compiled as the package is. It must not read files relative to its own URL. */
export async function importCompiled(path) {
  const { build } = await import('esbuild')
  const { outputFiles } = await build({ ...FOR_NODE, entryPoints: [path], write: false })
  const source = `${outputFiles[0].text}\n//# sourceURL=${path}`
  return import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`)
}

/** Lays out the whole package in `folder`, with a lib/ compiled afresh. The checkout's lib/ is left alone. */
export async function stage(folder) {
  mkdirSync(folder, { recursive: true })
  for (const name of [...PACKAGE.files, 'package.json', 'README.md', 'LICENSE']) {
    if (name !== 'lib' && existsSync(join(ROOT, name)))
      cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  }
  await compile(join(folder, 'lib'))
  // Making the declarations is slow, and `npm test` checks that the committed ones are current.
  for (const name of DECLARATIONS) cpSync(join(ROOT, 'lib', name), join(folder, 'lib', name))
  return folder
}
