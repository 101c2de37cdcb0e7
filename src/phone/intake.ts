/** Empties the inbox, in order: commands are answered, and everything else is given to her. */
import { hash } from '../base/random.js'
import { DAY, MINUTE, SECOND } from '../base/time.js'
import { seesDanger } from '../companion/glance.js'
import type { Home } from '../companion/home.js'
import type { OwnChat } from '../companion/own-chat.js'
import { chatOf, helpLine, MOST_PICTURES } from '../engine/index.js'
import { WORDS } from '../language/index.js'
import { withoutSecrets } from '../text/secrets.js'
import { commandIn, forPhone, runCommand } from './commands.js'
import { START } from './inbox.js'
import type { Media, Transcribe } from './media.js'
import { PLATFORMS, type Platform } from './platforms/index.js'
import { NOTICE_MARK, postTo } from './post.js'
import type { PrivateFile } from './private-file.js'
import { changeLink, type Received, type Records, withKnown, withoutChat } from './records.js'
import { type Earlier, inJournal, wordingOf } from './wording.js'

/** An album has no end mark. Its next picture comes well within this. */
const ALBUM_GAP = 1.5 * SECOND
/** Less is the usual delay, and more is a wrong clock. */
const HELD_UP = { least: MINUTE, most: 7 * DAY }
const PICTURES_KEPT = { most: 3 * MOST_PICTURES, for: 2 * DAY }

export interface Hearing {
  readonly home: Home
  readonly file: PrivateFile<Records>
  readonly media: Media
  readonly closing: AbortSignal
  readonly transcribe?: Transcribe
  /** A line for each link. */
  status(): string[]
  /** A message that this process has seen pass. */
  recent(platform: Platform, id: string): Earlier | undefined
  withNotices(records: Records, notices: readonly string[]): Records
  warn(problem: unknown): void
}

const isCommand = ({ text, attachment, forwardedFrom }: Received): boolean =>
  !attachment && forwardedFrom === undefined && (text === START || commandIn(text) !== undefined)

function withoutTaken(records: Records, taken: readonly Received[], line?: number): Records {
  const inbox = records.inbox.filter(({ key }) => !taken.some((message) => message.key === key))
  const note = (next: Records, { platform, id, text }: Received): Records =>
    id ? changeLink(next, platform, (link) => withKnown(link, { id, line, hash: hash(text) })) : next
  return taken.reduce(note, { ...records, inbox })
}

export class Intake {
  /** By key, whether a message that waits behind a task is a cry for help. Undefined while that is being read. */
  private readonly dangers = new Map<string, boolean | undefined>()
  private shownProblems: readonly string[] = []

  constructor(private readonly host: Hearing) {}

  async take(own: OwnChat): Promise<void> {
    const { file, home, closing } = this.host
    while (!closing.aborted && file.value.chat === own.id && home.companion === own.her) {
      const { inbox, links } = file.value
      const [first] = this.waitsForTask(own) ? inbox.filter(isCommand) : inbox
      if (!first) return
      const album = first.album ? inbox.filter(({ album }) => album === first.album) : [first]
      if (first.album && album.some(({ cameAt = 0 }) => Math.abs(Date.now() - cameAt) < ALBUM_GAP)) return
      // Telegram also reports an edit that leaves the words alone.
      const known = first.isEdit && links[first.platform]?.known.find(({ id }) => id === first.id)
      if (known && known.hash === hash(first.text))
        await file.update((records) => withoutTaken(records, album, known.line))
      else if (isCommand(first)) await this.answer(own, first)
      else await this.hear(own, first, album)
    }
  }

  /** Work is not in her journal, so a task that has no answer yet is given to her again. */
  async resumeTasks(own: OwnChat): Promise<void> {
    const { tasks, taskFailed } = this.host.file.value
    if (!taskFailed) for (const { text, pictures } of tasks) await own.accept(text, { pictures })
  }

  /** A new message would cut the answer to a task short, so it waits, unless it is a cry for help. */
  private waitsForTask({ her, id, isWriting }: OwnChat): boolean {
    const { file, warn } = this.host
    const isAtWork = isWriting && chatOf(her.state.chats, id).owed?.work === true
    if (!isAtWork) this.dangers.clear()
    if (!isAtWork || [...this.dangers.values()].includes(true)) return false
    for (const { key, text } of file.value.inbox.filter((each) => !this.dangers.has(each.key) && !isCommand(each))) {
      this.dangers.set(key, undefined)
      const read = seesDanger(her, text, id).then(async (danger) => {
        this.dangers.set(key, danger)
        if (danger) await file.update((records) => this.host.withNotices(records, [helpLine(her.scene())]))
      })
      read.catch(warn)
    }
    return true
  }

  private async answer(own: OwnChat, message: Received): Promise<void> {
    const { home, file, status, warn } = this.host
    const retryTask = async (): Promise<boolean> => {
      if (!file.value.taskFailed) return false
      await file.update((records) => ({ ...records, taskFailed: undefined }))
      await this.resumeTasks(own)
      return true
    }
    const actions = { status, retryTask, startAfresh: () => file.update(withoutChat) }
    const answer =
      message.text === START
        ? WORDS[home.language].phone.welcome(own.her.persona.name)
        : await runCommand({ home, chat: own.id, warn }, message.text, actions)
    const drafts = [{ text: NOTICE_MARK + forPhone(answer, home) }]
    await file.update((records) =>
      postTo(withoutTaken(records, [message]), message.platform, drafts, false, Date.now()),
    )
  }

  /** `album`: the message, with any others that belong to it. */
  private async hear(own: OwnChat, first: Received, album: readonly Received[]): Promise<void> {
    const { home, file, media, transcribe, recent, closing } = this.host
    const { platform, key } = first
    const captions = album.map(({ text }) => text).filter(Boolean)
    const message = await media.transcribed({ ...first, text: captions.join('\n') }, transcribe)
    if (closing.aborted) return
    const find = (id = ''): Earlier | undefined =>
      recent(platform, id) ??
      inJournal(
        own.her,
        file.value.links[platform]?.known.find((known) => known.id === id),
      )
    const text = wordingOf(message, own.her, find)
    const now = Date.now()
    const sent = album.flatMap(({ key, attachment, media }) =>
      attachment === 'picture' && media ? { key, platform, media, at: now } : [],
    )
    const pictures = sent.length > 0 ? sent.map((picture) => picture.key) : undefined
    // Its reading may begin as soon as she has saved it.
    if (pictures)
      await file.update((records) => {
        const kept = records.pictures.filter(({ at }) => now - at < PICTURES_KEPT.for)
        return { ...records, pictures: [...kept, ...sent].slice(-PICTURES_KEPT.most) }
      })
    const waited = now - (first.sentAt ?? now)
    const sentAt = waited > HELD_UP.least && waited < HELD_UP.most ? first.sentAt : undefined
    const reacts = PLATFORMS[platform].reacts || undefined
    const { notices, work, action, line } = await own.accept(text, { key, pictures, sentAt, reacts })

    const problems = home.problems.filter((problem) => !this.shownProblems.includes(problem))
    this.shownProblems = home.problems
    const wasHelped = (notice: string): boolean =>
      this.dangers.get(key) === true && notice === helpLine(own.her.scene())
    await file.update((records) => {
      const earlier = records.taskFailed ? [] : records.tasks
      const tasks = work && action === 'reply' ? [...earlier, { text: withoutSecrets(text), pictures }] : []
      const taken = { ...withoutTaken(records, album, line?.id), tasks, taskFailed: undefined }
      return this.host.withNotices(taken, [...notices.filter((notice) => !wasHelped(notice)), ...problems])
    })
  }
}
