/** Her entry in the preset picker, which bears the name of whoever she is now. */
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isRecord } from '../base/shape.js'
import { SECOND } from '../base/time.js'
import { WORDS } from '../language/index.js'
import { causeOf, ifThere, writeAtomically } from '../store/disk.js'
import { warn } from './faults.js'
import type { HostServices, PresetDefinition } from './host.js'
import { PRESET_ID, type Runtime } from './runtime.js'

type Presets = HostServices['agentPresets']
type Label = Pick<PresetDefinition, 'name' | 'description'>
type Withdraw = () => unknown

/** It names only rows of the host's, so that a folder's chats still open after the plugin is removed. */
const PLUGINS: PresetDefinition['plugins'] = [
  {
    id: 'compaction',
    name: 'cordis:group',
    group: true,
    isolate: { compaction: true },
    config: [
      { id: 'compaction-basic', name: '@deepseek-ai/dsh-compaction-basic' },
      { id: 'command-compact', name: '@deepseek-ai/dsh-command-compact' },
    ],
  },
]

/** The label in a file of release 1.0, which has no `written`. */
const FIRST_LABEL: Label = { name: '绵绵', description: WORDS.zh.dsh.presetDescription }
/** A command's change shows at once; this is for an edit of her files. */
const LOOK_EVERY = 2 * SECOND

const sameLabel = (a: unknown, b: unknown): boolean =>
  isRecord(a) && isRecord(b) && a.name === b.name && a.description === b.description

/** JSON is YAML. */
const asYaml = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

/** The file repeats its label under `written`, so a label that differs from that, or is not JSON, is the user's own. */
function isAsWritten(text: string): boolean {
  try {
    const label = JSON.parse(text)
    return sameLabel(label, label.written ?? FIRST_LABEL)
  } catch {
    return false
  }
}

async function writeFolder(folder: string, label: Label): Promise<void> {
  const [labelFile, rowsFile] = [join(folder, 'preset.yml'), join(folder, 'agent.cordis.yml')]
  const [before, after] = [await ifThere(readFile(labelFile, 'utf8')), asYaml({ ...label, written: label })]
  if (before === undefined || (before !== after && isAsWritten(before))) await writeAtomically(labelFile, after)
  if (!(await ifThere(readFile(rowsFile)))) await writeAtomically(rowsFile, asYaml(PLUGINS))
}

/** By registration where the host has that, else as a folder, which a user may edit and which stays. */
async function offer(presets: Presets, label: Label): Promise<Withdraw | undefined> {
  if (!presets.register) {
    const root = presets.roots?.find(({ trust }) => trust === 'user')
    if (!root) throw new Error('DSH has no folder for presets')
    return void (await writeFolder(join(root.path, PRESET_ID), label))
  }
  const withdraw = await presets.register({ id: PRESET_ID, ...label, plugins: PLUGINS })
  const entry = await presets.resolve?.(PRESET_ID).catch(() => undefined)
  if (!entry?.broken) return withdraw
  // The host has renamed those rows. She needs neither, and no chat opens on a broken preset.
  await withdraw?.()
  return presets.register({ id: PRESET_ID, ...label, plugins: [] })
}

const labelOf = ({ her, words }: Runtime): Label => ({ name: her.persona.name, description: words.presetDescription })

/** Keeps the entry there for as long as the service and the plugin are. */
export function registerPresetEntry(runtime: Runtime): void {
  const done = (error?: unknown): void => {
    runtime.seams.note('preset', error ? 'failed' : 'worked')
    if (error) warn(`preset: ${causeOf(error)}`)
  }
  let wanted = labelOf(runtime)
  let renew = (): void => {}
  runtime.ctx.inject(['agentPresets'], (scope) => {
    let offered = Promise.resolve<Withdraw | undefined>(undefined)
    const withdrawn = (): Promise<unknown> => offered.then((withdraw) => withdraw?.())
    renew = () => {
      const offering = withdrawn().then(() => offer(scope.agentPresets, wanted))
      offering.then(() => done(), done)
      offered = offering.catch(() => undefined)
    }
    renew()
    // The host does not tie a registration to its caller, and refuses a second one after a reload.
    scope.effect(() => () => {
      renew = () => {}
      return withdrawn().catch(warn)
    })
  })
  runtime.repeat(LOOK_EVERY, async () => {
    const label = labelOf(runtime)
    if (sameLabel(label, wanted)) return
    wanted = label
    renew()
  })
}
