/** The current persona: kept up to date with its files, and the way to edit them. */
import { join } from 'node:path'
import { queue } from '../base/queue.js'
import { InputError, verbatim } from '../base/shape.js'
import { emotionDefsShape, type Persona } from '../engine/index.js'
import { phrasesOf } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { MEGABYTE } from '../store/disk.js'
import { type Listener, wordedFor } from '../store/store.js'
import { jsonFile, saveEdit } from './files.js'
import { ENDINGS } from './folders.js'
import { CALENDAR_FILE, type Fault, type Location, type Parts, personaFrom, readParts } from './load.js'
import { type Album, type Picture, pictureNamed, readPicture } from './pictures.js'
import { MAX_FILE_BYTES, proseFile, readProse } from './prose.js'
import { Watcher } from './watch.js'

const SAY = phrasesOf((words) => words.personaFiles)

export interface SourceOptions extends Listener {
  readonly watch?: boolean
  /** Starts in spite of a broken file, from the one that it overrides or from defaults. */
  readonly forgiving?: boolean
}

export class PersonaSource {
  private readonly serially = queue()
  private watcher: Watcher | undefined
  private faults: readonly Fault[] = []
  /** The same object until something in it changes. */
  persona: Persona

  constructor(
    private readonly location: Location,
    private parts: Parts,
    private readonly options: SourceOptions,
  ) {
    this.persona = personaFrom(location.id, parts)
    if (options.watch) this.watcher = new Watcher(() => void this.reload().catch(() => {}))
  }

  /** The files that are broken now, each with the reason. */
  get problems(): readonly string[] {
    return this.faults.map(({ problem }) => wordedFor(this.options, problem))
  }

  /** Reads the files again. Never rejects: for a broken file, the last good version stays. */
  reload(): Promise<void> {
    return this.serially(() => this.read())
  }

  /** What is wrong with one of the character's files, if anything. An edit must not be saved over a broken file. */
  brokenFile(ending: 'md' | 'emotions.json'): Phrase | undefined {
    return this.faults.find(({ name }) => name === `${this.location.id}.${ending}`)?.problem
  }

  /** Checks the prose, saves it as the user's `<id>.md`, and resolves once it is in effect. */
  async saveProse(prose: string): Promise<void> {
    const content = proseFile(readProse(verbatim.parse(prose, 'prose')), this.parts.prose)
    // With the header put back, it may be too long.
    readProse(String(content))
    await this.save(ENDINGS.prose, content)
  }

  /** The same for the emotion definitions and `<id>.emotions.json`. */
  async saveEmotions(definitions: unknown): Promise<void> {
    await this.save(ENDINGS.emotions, jsonFile(emotionDefsShape.parse(definitions)))
  }

  /** `name` is one of `persona.stickers` or `persona.photos`. */
  picture(album: Album, name: string): Promise<Picture | undefined> {
    return readPicture(pictureNamed(this.parts.pictures?.[album], name))
  }

  avatar(): Promise<Picture | undefined> {
    return readPicture(this.parts.pictures?.avatar)
  }

  close(): void {
    this.watcher?.close()
    this.watcher = undefined
  }

  private async read(): Promise<void> {
    const { location, parts: earlier } = this
    const calendar = location.stateDir ? [join(location.stateDir, CALENDAR_FILE)] : []
    this.watcher?.watch([...location.folders, ...(earlier.pictures?.folders ?? [])], calendar)
    const { parts, faults } = await readParts(location, earlier)
    this.parts = parts
    // A new picture folder was not being watched while it was read.
    if (String(this.parts.pictures?.folders) !== String(earlier.pictures?.folders)) return this.read()

    const persona = personaFrom(location.id, this.parts)
    if (JSON.stringify(persona) !== JSON.stringify(this.persona)) this.persona = persona
    const known = this.problems
    this.faults = faults.map(({ name, problem }) => ({ name, problem: SAY.lastGood(problem) }))
    const ignored = parts.prose.header.ignored.map((why) => SAY.ignoredInHeader(location.id + ENDINGS.prose, why))
    this.faults = this.faults.concat(ignored.concat(this.watcher?.problem ?? []).map((problem) => ({ problem })))
    for (const problem of this.problems) if (!known.includes(problem)) this.options.warn?.(problem)
  }

  private save(ending: string, content: Buffer): Promise<void> {
    const { id, editable } = this.location
    if (!editable) throw new InputError(SAY.noFolder)
    if (content.length > MAX_FILE_BYTES) throw new InputError(SAY.tooMuch(MAX_FILE_BYTES / MEGABYTE))
    return this.serially(async () => {
      await saveEdit(editable, id, new Map([[ending, content]]))
      await this.read()
    })
  }
}

/** Unless `forgiving`, a broken file is refused. */
export async function openSource(location: Location, options: SourceOptions = {}): Promise<PersonaSource> {
  const { parts, faults } = await readParts(location, undefined, !options.forgiving)
  const source = new PersonaSource(location, parts, options)
  if (options.watch || faults.length + parts.prose.header.ignored.length > 0) await source.reload()
  return source
}
