/** Reads `--config`, and finds the model to call: in that file, the environment, or what a first run has saved. */
import { dirname, join } from 'node:path'
import { InputError, object, optional, refine, text } from '../base/shape.js'
import { address, settingsShape } from '../engine/index.js'
import { resolvePath } from '../persona/folders.js'
import { PrivateFile } from '../phone/private-file.js'
import { decode, MEGABYTE, parseJson, readBytes, whyOf } from '../store/disk.js'
import type { Endpoint } from './api.js'
import type { Call } from './command.js'
import { language, words } from './terminal.js'

export const DEEPSEEK = { modelUrl: 'https://api.deepseek.com', model: 'deepseek-flash' }

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

export const modelShape = object({
  modelUrl: optional(refine(address, (url) => url.replace(/\/chat\/completions$/i, ''))),
  model: optional(text(200, 1)),
})
const savedShape = object({ ...modelShape.fields, key: optional(text(1000)) })
const fileShape = object({ ...settingsShape.fields, ...modelShape.fields })

export interface Config {
  /** The plugin's config keys. */
  readonly settings: Readonly<Record<string, unknown>>
  readonly stateDir: string
  readonly saved: PrivateFile<ReturnType<typeof savedShape.parse>>
  /** What the file says of the model. A first run asks for the rest. */
  readonly given: Partial<typeof DEEPSEEK>
  /** Missing until there is a key, or a service that needs none. */
  readonly endpoint?: Endpoint
  /** Something more than a `DEEPSEEK_API_KEY`, which may have been set for DSH alone, names the model. */
  readonly isChosen: boolean
}

/** Any fault refuses the whole file: a mistyped `modelUrl` must not send her chats to the default address. */
async function readFile(path: string) {
  try {
    const { modelUrl, model, ...settings } = fileShape.parse(parseJson(decode(await readBytes(path, MEGABYTE))))
    return { settings, modelUrl, model, stateDir: settings.stateDir && resolvePath(settings.stateDir, dirname(path)) }
  } catch (error) {
    throw new InputError(words().serve.badConfig(path, whyOf(error)[language()]))
  }
}

export async function readConfig({ options, stateDir: usual }: Call): Promise<Config> {
  const file = options.config ? await readFile(resolvePath(options.config)) : undefined
  const stateDir = (!options['state-dir'] && file?.stateDir) || usual
  const saved = new PrivateFile(join(stateDir, 'model.json'), savedShape)
  await saved.refresh()
  if (saved.damaged) throw new InputError(words().serve.damagedModel(saved.path))
  const variable = (name: string): string | undefined => process.env[name]?.trim() || undefined
  const named = file?.modelUrl ?? saved.value.modelUrl
  const base = variable('DEEPSEEK_BASE_URL')
  const modelUrl = named ?? modelShape.fields.modelUrl.parse(base, 'DEEPSEEK_BASE_URL') ?? DEEPSEEK.modelUrl
  const { hostname } = new URL(modelUrl)
  const isLocal = named !== undefined && LOOPBACK.includes(hostname)
  // A key that is meant for one service goes to no other.
  const own = saved.value.modelUrl === modelUrl ? saved.value : undefined
  const takesDeepSeeksKey =
    isLocal || [DEEPSEEK.modelUrl, base ?? ''].some((url) => URL.canParse(url) && new URL(url).hostname === hostname)
  const key = variable('MIANMIAN_API_KEY') ?? own?.key ?? (takesDeepSeeksKey ? variable('DEEPSEEK_API_KEY') : undefined)
  const model = file?.model ?? own?.model ?? DEEPSEEK.model
  const endpoint = key || own || isLocal ? { modelUrl, model, key } : undefined
  const isChosen = Boolean(file || named || variable('MIANMIAN_API_KEY'))
  return {
    settings: file?.settings ?? {},
    stateDir,
    saved,
    endpoint,
    isChosen,
    given: { modelUrl: file?.modelUrl, model: file?.model },
  }
}
