import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { test } from 'node:test'
import { buildSync, transformSync } from 'esbuild'
import { runsHost } from '../../scripts/host/node.mjs'
import { HOST_VERSION } from '../../scripts/host/setup.mjs'
import { WHEEL_VERSION } from '../../scripts/host/wheel.mjs'
import { PACKAGE, ROOT, readJson } from '../../scripts/project.mjs'
import { CHANNELS, readSettings } from '../../src/engine/settings.js'

const MAX_LINES = 300
/** Lowest first. What is not named is a host, above them all. */
const LAYERS = [['language'], ['base'], ['text'], ['engine'], ['persona', 'store'], ['companion', 'transfer']]

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')
const partOf = (path: string) => path.split(/[/.]/)[0] ?? ''
const layerOf = (path: string) => {
  const layer = LAYERS.findIndex((parts) => parts.includes(partOf(path)))
  return layer < 0 ? LAYERS.length : layer
}

const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = read(join('src', path))
    // Minifying drops the comments, which may speak of what the code must not do.
    const loader = path.endsWith('x') ? 'tsx' : 'ts'
    const { code } = transformSync(text, { loader, minifyWhitespace: true, charset: 'utf8' })
    const imports = [...text.matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm)].map((match) => match[1] ?? '')
    return { path: path.replaceAll('\\', '/'), text, code, imports }
  })
const edges = sources.flatMap(({ path, imports }) => imports.map((target) => ({ path, target })))

const matching = (pattern: RegExp, files = sources) =>
  files.flatMap(({ path, code }) => (code.match(pattern) ? [`${path}: ${code.match(pattern)?.[0]}`] : []))

test('installing the package fetches nothing else and runs nothing', () => {
  for (const field of ['dependencies', 'peerDependencies', 'optionalDependencies', 'bundleDependencies']) {
    assert.deepEqual(Object.keys(PACKAGE[field] ?? {}), [], field)
  }
  // A script named `build` makes npm fetch every development dependency for an install from git.
  const hooks = Object.keys(PACKAGE.scripts).filter((name) =>
    /^(pre|post)?(install|prepare|pack|publish|build)$/.test(name),
  )
  assert.deepEqual(hooks, [])
})

test('the lockfiles name no registry, so they work behind any mirror', () => {
  assert.doesNotMatch(read('package-lock.json'), /"resolved"/)
  assert.doesNotMatch(read('scripts/host/pnpm-lock.yaml'), /tarball:/)
})

test("the source imports only Node's modules and its own, and in the browser the host's React", () => {
  assert.ok(edges.some(({ target }) => target.startsWith('node:')))
  const foreign = edges.filter(
    ({ path, target }) => !(partOf(path) === 'client' ? /^(\.|react($|\/))/ : /^(\.|node:)/).test(target),
  )
  assert.deepEqual(foreign, [])
})

test('imports point down: hosts, companion, persona and store, engine, text, base, language', () => {
  const upward = edges.filter(
    ({ path, target }) => target.startsWith('.') && layerOf(posix.join(posix.dirname(path), target)) > layerOf(path),
  )
  assert.deepEqual(upward, [])
})

const local = edges
  .filter(({ target }) => /^\..*\.js$/.test(target))
  .map(({ path, target }) => ({ from: path, to: posix.join(posix.dirname(path), target).replace(/\.js$/, '') }))
const inEngine = (path: string) => partOf(path) === 'engine'

test('other code imports only engine/index.ts, and the engine has at most ten files outside its folders', () => {
  const through = local.filter(({ from, to }) => !inEngine(from) && inEngine(to))
  assert.deepEqual(
    [...new Set(through.map(({ to }) => to))],
    ['engine/index'],
    JSON.stringify(through.filter(({ to }) => to !== 'engine/index')),
  )
  assert.ok(sources.filter(({ path }) => posix.dirname(path) === 'engine').length <= 10)
})

test('no import leads in a circle, types included', () => {
  const bare = (path: string) => path.replace(/\.tsx?$/, '')
  const cleared = new Set<string>()
  const circles: string[] = []
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '))
    if (trail.includes(file) || cleared.has(file)) return
    for (const { from, to } of local) if (bare(from) === file) visit(to, [...trail, file])
    cleared.add(file)
  }
  for (const { path } of sources) visit(bare(path), [])
  assert.deepEqual(circles, [])
})

test("a module's stored state does not depend on the whole state or on a turn", () => {
  const states = local.filter(({ from }) => /^engine\/\w+\/state\.ts$/.test(from))
  assert.ok(states.length > 0)
  assert.deepEqual(
    states.filter(({ to }) => /^engine\/(state|engine|index|status|turn\/)/.test(to)),
    [],
  )
})

test('dsh/ and phone/ import nothing of each other, nor of the folder that joins them', () => {
  const parts = ['dsh', 'phone', 'dsh-phone']
  const across = local.filter(({ from, to }) => parts.includes(partOf(to)) && partOf(from) !== partOf(to))
  assert.deepEqual(
    across.filter(({ from }) => ['dsh', 'phone'].includes(partOf(from))),
    [],
  )
})

test('Chinese is written only in the language folder, but for examples, a stored label and a look-alike of |', () => {
  const withoutExamples = sources
    .filter(({ path }) => partOf(path) !== 'language')
    .map((source) => ({ ...source, code: source.code.replace(/about\("[^"]*"/g, '') }))
  assert.deepEqual(matching(/\p{sc=Han}+/u, withoutExamples), [
    'dsh/preset-entry.ts: 绵绵',
    'text/tidy/brackets.ts: 丨',
  ])
})

test("the browser half carries neither the engine's sentences nor its patterns", () => {
  const { metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['src/client/index.ts'],
    bundle: true,
    write: false,
    metafile: true,
    packages: 'external',
    loader: { '.css': 'text', '.svg': 'text' },
  })
  const registries = Object.keys(metafile.inputs).filter((path) => /language\/(index|patterns|browser)\.ts$/.test(path))
  assert.deepEqual(registries, ['src/language/browser.ts'])
})

test('the engine and the text rules use no I/O, clock or chance of their own', () => {
  const pure = sources.filter(({ path }) => ['engine', 'text'].includes(partOf(path)))
  assert.ok(pure.length > 0)
  const impurity =
    /"node:\w+|\b(Date\.now|new Date\b(?!\([^)])|Math\.random|set(Timeout|Interval)\(|(process|console|performance|crypto)\.\w)/
  assert.deepEqual(matching(impurity, pure), [])
})

test(`no source file reaches ${MAX_LINES} lines`, () => {
  const long = sources.filter(({ text }) => text.trimEnd().split('\n').length >= MAX_LINES)
  assert.deepEqual(
    long.map(({ path }) => path),
    [],
  )
})

test('the manifest agrees with package.json and with the hosts that the tests run', () => {
  const manifest = readJson(join(ROOT, 'manifest.json'))
  for (const field of ['name', 'version', 'description', 'license', 'main'])
    assert.equal(manifest[field], PACKAGE[field])
  assert.equal(manifest.bundle.patch, PACKAGE.dsh.bundle.patch)
  assert.equal(manifest.host.range, PACKAGE.engines.dsh)
  assert.deepEqual(manifest.host.verified.versions, [HOST_VERSION, WHEEL_VERSION])
  assert.match(PACKAGE.engines.dsh, /^>=\S+$/, 'an upper bound would keep her from loading on the next DSH')
})

test("the manifest's modes and channels are those that the settings take", () => {
  const { modes, defaultMode, channels } = readJson(join(ROOT, 'manifest.json'))
  assert.deepEqual(channels, CHANNELS)
  assert.equal(defaultMode, readSettings({}).settings.mode)
  for (const mode of modes) assert.equal(readSettings({ mode }).settings.mode, mode)
})

test('as the manifest says, the plugin has no way to a shell, and only the phone and the CLI have one to the network', () => {
  const { permissions } = readJson(join(ROOT, 'manifest.json'))
  assert.equal(permissions.shell, false)
  assert.match(permissions.network, /^Only once the user links a phone/)
  const outsideBrowser = sources.filter(({ path }) => partOf(path) !== 'client')
  // A method named fetch is a handler that the host calls.
  const ways =
    /"node:(child_process|cluster|dgram|dns|https?|http2|net|tls)\b|(?<![.\w])fetch\((?![\w,]*\)\{)|\bWebSocket\b/
  assert.deepEqual(matching(ways, outsideBrowser), ['cli/api.ts: fetch(', 'phone/platforms/http.ts: fetch('])
  assert.deepEqual(
    local.filter(({ from, to }) => partOf(to) === 'cli' && partOf(from) !== 'cli'),
    [],
  )
})

test('only Node 22 from 22.19, and 24 onwards, is chosen to run the host', () => {
  const versions = ['', 'v20.20.2', 'v22.9.0', 'v22.18.1', 'v22.19.0', 'v22.22.3\n', 'v23.11.0', 'v24.0.0']
  assert.deepEqual(versions.filter(runsHost), ['v22.19.0', 'v22.22.3\n', 'v24.0.0'])
})
