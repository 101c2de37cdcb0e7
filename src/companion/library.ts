/** Opens a character for the library: the small part of `Companion` that programs may rely on. */
import { isRecord } from '../base/shape.js'
import { type AgendaEntry, DEFAULT_CHAT, findOwed, helpLine, isSerious, play, readSettings } from '../engine/index.js'
import { fromSketch } from '../persona/sketch.js'
import { badArgument, checkMessage, checkText } from './arguments.js'
import { emitWarning, open } from './assemble.js'
import type { Character, CompanionOptions, Render, Voice } from './character.js'
import type { Companion } from './companion.js'
import { operations } from './operations/index.js'
import { turnLoop } from './turn-loop.js'

/** How many memories `render` is given. */
const RENDER_MEMORIES = 3

export function characterOf(companion: Companion, render?: Render): Character {
  const caller = { her: companion, by: 'library' } as const
  const ownVoice = render ? 'custom' : 'offline'
  let voice: Voice = ownVoice
  const mood = (): number => companion.status().mood

  function needsCare(id: string): boolean {
    const owed = findOwed(companion.state.chats, id)?.owed
    return owed !== undefined && isSerious(companion.state, owed, companion.scene())
  }

  return {
    ...turnLoop(companion, {
      onModelText() {
        voice = 'model'
      },
    }),
    stop: (chat = DEFAULT_CHAT) => companion.stop(chat),
    wake: () => companion.wake(),
    redo: (chat = DEFAULT_CHAT) => companion.redo(chat),
    async chat(text, { chat, zone } = {}) {
      voice = ownVoice
      checkMessage(text)
      const memories = render ? companion.recall(text, { k: RENDER_MEMORIES }) : []
      const { id, work, notices } = await companion.startTurn(text, { chat, zone, byRule: true })
      const helpLines = notices.filter((notice) => notice === helpLine(companion.scene()))
      if (!render) return [...(await companion.answerOffline(id)), ...helpLines]

      // Care is not left to a game's templates.
      const words = !work && needsCare(id) ? companion.speak(id).split('\n') : await render(text, memories, mood())
      const lines = [words].flat().filter((line) => line !== '')
      if (lines.some((line) => typeof line !== 'string')) throw badArgument('render', 'lines')
      await companion.sendAsIs(id, lines.join('\n'))
      return [...lines, ...helpLines]
    },
    status: () => ({ ...companion.status(), voice }),
    observe: (text, options) => companion.observe(text, options),
    recall: (query, options) => companion.recall(query, options),
    search: (query, options) => companion.search(query, options),
    searchPage: (query, options) => companion.searchPage(query, options),
    async revise(id, text) {
      checkText(text, 'text')
      return companion.revise(id, { text })
    },
    changes: () => companion.changes(),
    undo: (id) => companion.undo(id),
    forget: (id) => companion.forget(id),
    reflect: () => companion.reflect(),
    imports: () => companion.refresh().then(() => companion.imports()),
    digest: (id, wanted = true) => companion.digest(id, Boolean(wanted)),
    undoImport: (id) => companion.undoImport(id),
    agenda: () => companion.agenda(),
    async remind(reminder) {
      return (await operations.remind.run(operations.remind.input.parse(reminder), caller)).entry as AgendaEntry
    },
    async skip(id, days = {}) {
      const input = operations.skip.input.parse(isRecord(days) ? { ...days, id: String(id) } : days)
      return (await operations.skip.run(input, caller)).entry
    },
    async cancel(id) {
      await operations.cancel.run({ id }, caller)
    },
    act: () => companion.change(play.act),
    feel: (event, valence) => companion.change((state, scene) => play.feel(state, event, valence, scene)).then(mood),
    feedback: (kind, action) => companion.change((state, scene) => play.feedback(state, kind, action, scene)),
    grow: () => companion.change(play.grow),
    get mood() {
      return mood()
    },
    close: () => companion.close(),
  }
}

/** Without `stateDir` she lives in memory. A bad setting is named to `warn`, and takes its default. */
export async function openCompanion(options: CompanionOptions = {}): Promise<Character> {
  const { persona, model, now = Date.now, warn = emitWarning, ...config } = options
  if (typeof now !== 'function' || !Number.isFinite(now())) throw badArgument('now', 'clock')
  if (model !== undefined && typeof model !== 'function') throw badArgument('model', 'function')
  // A program has none of DSH's commands, so no notice may point to one.
  const { settings, problems } = readSettings({ ...config, registerCommands: false })
  for (const problem of problems) warn(problem)
  const { render, ...sketch } = typeof persona === 'object' && isRecord(persona) ? persona : { render: undefined }
  if (render !== undefined && typeof render !== 'function') throw badArgument('persona.render', 'function')
  const given = isRecord(persona) ? fromSketch(sketch) : persona
  return characterOf(await open({ settings: () => settings, persona: given, model, now, warn }), render)
}
