/** The character that a command is about: the one named, else the role chosen in DSH. */
import { InputError } from '../base/shape.js'
import { hasState, type OpenOptions, open } from '../companion/assemble.js'
import { Companion } from '../companion/companion.js'
import { createState, readSettings, type Settings } from '../engine/index.js'
import { DEFAULT_PERSONA } from '../persona/catalog.js'
import { resolvePath } from '../persona/folders.js'
import { locate, PERSONA_FILE } from '../persona/load.js'
import { openSource, type PersonaSource } from '../persona/source.js'
import { readPreferences } from '../store/preferences.js'
import { memoryStore } from '../store/store.js'
import type { Call } from './command.js'
import { language, printIn, terminalLanguage, warn, words } from './terminal.js'

type Services = Pick<OpenOptions, 'model' | 'search'>

/** A seed is the same whether it is typed here or written as a number in the config. */
export const seedOf = (typed: string): number | string => (String(Number(typed)) === typed ? Number(typed) : typed)

/** The role and settings that the user has chosen in DSH, overridden by the command line. Prints in their language. */
export async function readChoices(call: Call, config: object = {}): Promise<{ persona: string; settings: Settings }> {
  const { options, stateDir } = call
  const { role = DEFAULT_PERSONA, overrides } = await readPreferences(stateDir, { warn, language })
  const seed = options.seed && { seed: seedOf(options.seed) }
  const own = { stateDir, hotReload: false, registerCommands: false, ...(call.language && { language: call.language }) }
  const { settings, problems } = readSettings({ ...config, ...overrides, ...seed, ...own })
  printIn(settings.language)
  for (const problem of problems) warn(problem)
  return { persona: options.persona ?? role, settings }
}

/** Reads a persona, by id or by file, and touches no state. */
export async function personaSource(typed: string, stateDir: string): Promise<PersonaSource> {
  const isFile = PERSONA_FILE.test(resolvePath(typed))
  return openSource(await locate({ persona: typed }, isFile ? undefined : stateDir), { language })
}

/** Someone who has never met the user, and keeps nothing. */
function stranger(source: PersonaSource, settings: () => Settings, services?: Services): Companion {
  const store = memoryStore(() =>
    createState(Date.now(), { persona: source.persona, settings: settings() }, Date.now()),
  )
  return new Companion({ store, source, settings, now: Date.now, ...services })
}

/**
 * `keep`: what happens is saved, in a new state if need be. `look`: a state that is there is read, and none is made.
 * `forget`: no state is read or written.
 */
export async function withCharacter<R>(
  call: Call,
  use: 'keep' | 'look' | 'forget',
  work: (her: Companion, saved: boolean) => Promise<R>,
  { fixed, config, services }: { fixed?: Partial<Settings>; config?: object; services?: Services } = {},
): Promise<R> {
  const { persona, settings: chosen } = await readChoices(call, config)
  let settings = { ...chosen, ...fixed }
  const { stateDir } = call
  const source = await personaSource(persona, stateDir)
  const saved = use === 'keep' || (use === 'look' && (await hasState({ stateDir, character: source.persona.id })))
  const her = saved
    ? await open({ settings: () => settings, persona, now: Date.now, warn, ...services })
    : stranger(source, () => settings, services)
  // The page that the user chats in says more about them than the terminal's locale.
  settings = { ...settings, language: settings.language ?? her.state.language ?? terminalLanguage }
  printIn(her.scene().userLanguage)
  try {
    const result = await work(her, saved)
    await her.refresh()
    if (her.unsaved) throw new InputError(words().cli.notSaved(her.unsaved[language()]))
    return result
  } finally {
    await her.close()
  }
}
