/** The current persona: kept up to date with its files, and the way to edit them. */
import { dirname, join } from 'node:path'
import { queue } from '../base/queue.js'
import { InputError, verbatim } from '../base/shape.js'
import { emotionDefsShape, type Persona } from '../engine/index.js'
import { fill, joined, type Phrase } from '../language/phrase.js'
import { MEGABYTE, whyOf, writeAtomically } from '../store/disk.js'
import { type Listener, tell } from '../store/notices.js'
import { indexOf, keyOf } from './catalog.js'
import { assemble, CALENDAR_FILE, type Location, type Parts, readParts } from './load.js'
import { MAX_FILE_BYTES, readProse } from './parse.js'
import { type Album, type Picture, pictureNamed, readPicture } from './pictures.js'
import { Watcher } from './watch.js'
import { SAYS } from './words.js'

export interface SourceOptions extends Listener {
  readonly watch?: boolean
  /** Starts in spite of a broken file, from the one that it overrides or from defaults. */
  readonly forgiving?: boolean
}

export class PersonaSource {
  private readonly inTurn = queue()
  private watcher: Watcher | undefined
  private faults: readonly Phrase[] = []
  /** The same object until something in it changes. */
  persona: Persona

  constructor(
    private readonly location: Location,
    private parts: Parts,
    private readonly options: SourceOptions,
  ) {
    this.persona = assemble(location.id, parts)
    if (options.watch) this.watcher = new Watcher(() => void this.reload().catch(() => {}))
  }

  /** The files that are broken now, each with the reason. */
  get problems(): readonly string[] {
    return this.faults.map((fault) => tell(this.options, fault))
  }

  /** Reads the files again. Never rejects: for a broken file, the last good version stays. */
  reload(): Promise<void> {
    return this.inTurn(() => this.read())
  }

  /** Which of the character's own files is broken now, if any: an edit must not be saved over it. */
  brokenFile(ending: 'md' | 'json' | 'emotions.json'): Phrase | undefined {
    return this.faults.find(({ zh }) => keyOf(zh).includes(`${this.location.id}.${ending}：`))
  }

  /** Checks the prose, saves it as the user's `<id>.md`, and resolves once it is in effect. */
  async saveProse(prose: string): Promise<void> {
    const { header, body } = readProse(verbatim.parse(prose, 'prose'))
    // `persona.prose` comes without the file's opening lines, and an edit of it must not lose the name in them.
    const content = `${[header || this.parts.prose.header, body].filter(Boolean).join('\n\n')}\n`
    readProse(content)
    await this.save('md', content)
  }

  /** The same for the emotion definitions and `<id>.emotions.json`. */
  async saveEmotions(definitions: unknown): Promise<void> {
    await this.save('emotions.json', `${JSON.stringify(emotionDefsShape.parse(definitions), null, 2)}\n`)
  }

  /** `name` is one of `persona.stickers` or `persona.photos`. */
  picture(album: Album, name: string): Promise<Picture | undefined> {
    const { stickers, photos } = this.parts.pictures ?? {}
    return readPicture(pictureNamed(album === 'photos' ? photos : stickers, name))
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
    const problems: Phrase[] = []
    const calendar = location.stateDir ? [join(location.stateDir, CALENDAR_FILE)] : []
    this.watcher?.watch([...location.folders, ...(earlier.pictures?.folders ?? [])], calendar)
    this.parts = await readParts(location, earlier, problems)
    // A new picture folder was not being watched while it was read.
    if (String(this.parts.pictures?.folders) !== String(earlier.pictures?.folders)) return this.read()

    const persona = assemble(location.id, this.parts)
    if (JSON.stringify(persona) !== JSON.stringify(this.persona)) this.persona = persona
    const known = this.problems
    this.faults = problems.map((problem) => fill(SAYS.lastGood, problem))
    if (this.watcher?.problem) this.faults = [...this.faults, this.watcher.problem]
    for (const problem of this.problems) if (!known.includes(problem)) this.options.warn?.(problem)
  }

  private save(ending: string, content: string): Promise<void> {
    const { id, editable } = this.location
    if (!editable) throw new InputError(SAYS.noFolder)
    if (Buffer.byteLength(content) > MAX_FILE_BYTES) throw new InputError(fill(SAYS.tooMuch, MAX_FILE_BYTES / MEGABYTE))
    return this.inTurn(async () => {
      const name = `${id}.${ending}`
      const file = (await indexOf([editable])).get(name)?.[0] ?? join(editable, name)
      await writeAtomically(file, content).catch((error) => {
        throw new InputError(fill(SAYS.cannotSave, dirname(file), whyOf(error)))
      })
      await this.read()
    })
  }
}

/** Unless `forgiving`, a broken file is refused. */
export async function openSource(location: Location, options: SourceOptions = {}): Promise<PersonaSource> {
  const problems: Phrase[] = []
  const parts = await readParts(location, undefined, problems)
  if (problems.length > 0 && !options.forgiving) throw new InputError(joined(problems, 'semicolon'))
  const source = new PersonaSource(location, parts, options)
  if (options.watch || problems.length > 0) await source.reload()
  return source
}
