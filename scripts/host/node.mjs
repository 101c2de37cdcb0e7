// Finds a Node that DSH runs on. The plugin and these scripts are content with Node 20.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { CACHE, onPath, progress, run, ScriptError, WINDOWS } from '../project.mjs'

const OWN = join(CACHE, 'node')
const NEEDED = 'DSH needs Node 22.19 or later (or 24 and up)'

const nodeIn = (prefix) => (WINDOWS ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node'))

/** Node 23 lacks what was backported to 22.19. */
export function runsHost(version) {
  const [major, minor] = version.replace('v', '').split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

function fits(file) {
  return runsHost(spawnSync(file, ['--version'], { encoding: 'utf8' }).stdout ?? '')
}

/** What nvm, nvm-windows, fnm and Volta have installed. */
function managed() {
  const { NVM_DIR = join(homedir(), '.nvm'), NVM_HOME, FNM_DIR, VOLTA_HOME } = process.env
  const shelves = [
    [join(NVM_DIR, 'versions', 'node'), ''],
    [NVM_HOME, ''],
    [FNM_DIR && join(FNM_DIR, 'node-versions'), 'installation'],
    [VOLTA_HOME && join(VOLTA_HOME, 'tools', 'image', 'node'), ''],
  ]
  return shelves
    .filter(([shelf]) => shelf && existsSync(shelf))
    .flatMap(([shelf, inner]) => readdirSync(shelf).map((version) => nodeIn(join(shelf, version, inner))))
}

async function fromCondaForge() {
  const [conda] = ['micromamba', 'mamba', 'conda'].flatMap(onPath)
  if (!conda) return undefined
  progress(`${NEEDED}. Installing Node 22 from conda-forge into ${OWN}`)
  const args = ['create', '--yes', '--prefix', OWN, '--override-channels', '--channel', 'conda-forge']
  const { ok, stderr } = await run(conda, [...args, 'nodejs>=22.19,<23'])
  if (!ok) console.error(stderr)
  return fits(nodeIn(OWN)) ? nodeIn(OWN) : undefined
}

/** The path of the Node that will run the host. MIANMIAN_NODE names one outright. */
export async function findNode() {
  const chosen = process.env.MIANMIAN_NODE
  if (chosen) {
    if (fits(chosen)) return chosen
    throw new ScriptError(`${NEEDED}, and MIANMIAN_NODE (${chosen}) is not such a node executable.`)
  }
  if (runsHost(process.version)) return process.execPath
  const found = [nodeIn(OWN), ...onPath('node'), ...managed()].find(fits) ?? (await fromCondaForge())
  if (found) return found
  throw new ScriptError(
    [
      `${NEEDED}, and this is Node ${process.versions.node}. Do one of these, then run the command again:`,
      '  - install Node 22 from https://nodejs.org/en/download',
      '  - with nvm or fnm: nvm install 22, or fnm install 22',
      '  - set MIANMIAN_NODE to the path of a newer node executable',
    ].join('\n'),
  )
}
