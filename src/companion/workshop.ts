/**
 * The characters that are being made or edited. A draft is a file in `drafts/`, and the model's call is no part of the
 * character in use, so a draft that was paid for outlasts a switch, a closed page and a restart.
 */
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { queue } from '../base/queue.js'
import { type Infer, InputError, integer, object, optional, orElse } from '../base/shape.js'
import { countCall, withoutSources } from '../engine/index.js'
import { phrasesOf } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { isLeftBehind } from '../persona/editor.js'
import { pathsIn, remove, whyOf, writeAtomically } from '../store/disk.js'
import { readContent, serialise } from '../store/document.js'
import { REFUSALS } from './arguments.js'
import { deleteState } from './assemble.js'
import { readAnswer, requestFor, templateIn } from './create.js'
import type { Home } from './home.js'
import { editOf, filesFor, sheetOf, sheetShape } from './sheet.js'
import { SideCalls } from './side-calls.js'

const SAY = phrasesOf((words) => words.newCharacter.refusals)

/** `was`: the form as it opened. `dropped`: how many of the model's items could not be used. */
export const draftShape = object({ sheet: sheetShape, was: optional(sheetShape), dropped: orElse(integer(0), 0) })
export type Draft = Infer<typeof draftShape>

const FOLDER = 'drafts'
const FORMAT = { format: 'mianmian-draft', version: 1, shape: draftShape }

/** The user's answers to what `save` may ask. */
export interface Answers {
  readonly overwrite: boolean
  /** What becomes of the memories of a removed character of the same name. */
  readonly memories?: 'inherit' | 'erase'
}

/** Each method takes the id of a saved character, or none for the new one. */
export class Workshop {
  private readonly serially = queue()
  /** By file: the model is writing it, or why it failed to. */
  private readonly progress = new Map<string, { writing?: true; failure?: Phrase }>()

  constructor(
    private readonly home: Home,
    private readonly closing: AbortSignal,
  ) {}

  async personas() {
    const drafts = await pathsIn(join(this.home.stateDir, FOLDER))
    return (await this.home.personas()).map((entry) => ({ ...entry, hasDraft: drafts.includes(this.fileOf(entry.id)) }))
  }

  /** A form to start from, which is not kept until it is edited. */
  async open(id?: string): Promise<Draft> {
    if (id === undefined) return { sheet: templateIn(this.home.language), dropped: 0 }
    const sheet = sheetOf(await this.home.readPersona(id))
    return { sheet, was: sheet, dropped: 0 }
  }

  async kept(id?: string) {
    const file = this.fileOf(id)
    const { writing, failure } = this.progress.get(file) ?? {}
    const content = await readContent(file, FORMAT)
    return { writing, error: failure?.[this.home.language], draft: content.kind === 'ours' ? content.value : undefined }
  }

  /** With no draft, discards the one that is kept, and any that the model is writing. */
  keep(id?: string, draft?: Draft): Promise<void> {
    return this.serially(async () => {
      const file = this.fileOf(id)
      if (!draft || !this.progress.get(file)?.writing) this.progress.delete(file)
      await (draft ? writeAtomically(file, serialise(FORMAT, { value: draft, revision: 0 })) : remove(file))
    })
  }

  /**
   * Has the model write a character from a wish, or give the one in `from` a routine and a life. Gives nothing if the
   * draft was discarded meanwhile.
   */
  async write(id: string | undefined, wish: string, from?: Draft): Promise<Draft | undefined> {
    const { home } = this
    if (!wish && !from) throw new InputError(REFUSALS.noWish)
    if (!home.options.model || home.settings.offline) throw new InputError(REFUSALS.noModel)
    const hasEmotions = id !== undefined && (await home.readPersona(id)).emotions.axes.length > 0
    const file = this.fileOf(id)
    if (this.progress.get(file)?.writing) throw new InputError(SAY.stillWriting)
    const job = { writing: true } as const
    this.progress.set(file, job)
    try {
      if (from) await this.keep(id, from)
      const order = { wish, sheet: from?.sheet, hasEmotions }
      const { text, cause } = await this.calls().ask({ ...requestFor(order), signal: this.closing })
      if (this.progress.get(file) !== job) return undefined
      if (text === undefined) throw new InputError(REFUSALS.draftFailed(cause))
      const written = readAnswer(text, order)
      const draft = { was: written.sheet, ...from, ...written }
      await this.keep(id, draft)
      this.progress.delete(file)
      return draft
    } catch (error) {
      this.progress.set(file, { failure: whyOf(error) })
      throw error
    }
  }

  /** Gives the character's id, or else saves nothing and gives what the user must be asked first. */
  async save(id: string | undefined, draft: Draft, answers: Answers): Promise<{ id?: string; ask?: keyof Answers }> {
    const outcome = id === undefined ? await this.create(draft, answers) : await this.revise(id, draft, answers)
    if (outcome.id) await this.keep(id)
    return outcome
  }

  private async create({ sheet }: Draft, { memories }: Answers) {
    const { home } = this
    const files = filesFor(sheet)
    const character = await home.idForNew(files)
    if (await isLeftBehind(home.stateDir, character)) {
      if (!memories) return { ask: 'memories' as const }
      if (memories === 'erase') {
        await home.companion.amend(withoutSources)
        await deleteState({ stateDir: home.stateDir, character })
      }
    }
    return { id: await home.savePersona(files) }
  }

  private async revise(id: string, { sheet, was = sheet }: Draft, { overwrite }: Answers) {
    let isHeld = false
    await this.home.revisePersona(id, (persona, written) => {
      const edit = editOf(was, sheet, persona, written, () => {
        isHeld = !overwrite
      })
      return isHeld ? {} : edit
    })
    return isHeld ? { ask: 'overwrite' as const } : { id }
  }

  private calls(): SideCalls {
    const { home } = this
    return new SideCalls({
      model: home.options.model,
      record: (spent) => home.companion.amend((state) => ({ ...state, sideCalls: countCall(state.sideCalls, spent) })),
    })
  }

  /** An id comes from the page, so it is hashed and cannot choose a path. */
  private fileOf(id?: string): string {
    const name = id === undefined ? 'new' : createHash('sha256').update(id).digest('hex')
    return join(this.home.stateDir, FOLDER, `${name}.json`)
  }
}
