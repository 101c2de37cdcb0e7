/** Empties the inbox, in order: commands are answered, and everything else is given to her. */
import { hash } from '../base/random.js'
import { DAY, MINUTE, SECOND } from '../base/time.js'
import { seesDanger } from '../companion/glance.js'
import type { Home } from '../companion/home.js'
import type { OwnChat } from '../companion/own-chat.js'
import { helpLine, MOST_PICTURES } from '../engine/index.js'
import { WORDS } from '../language/index.js'
import { mayHoldSecret } from '../text/secrets.js'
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

function heldUpSince({ sentAt }: Received): number | undefined {
  const waited = Date.now() - (sentAt ?? Infinity)
  return waited > HELD_UP.least && waited < HELD_UP.most ? sentAt : undefined
}

function withoutTaken(records: Records, taken: readonly Received[], line?: number): Records {
  const inbox = records.inbox.filter(({ key }) => !taken.some((message) => message.key === key))
  // A short password could be worked out from its hash.
  const note = (next: Records, { platform, id, text }: Received): Records =>
    id
      ? changeLink(next, platform, (link) =>
          withKnown(link, { id, line, hash: mayHoldSecret(text) ? undefined : hash(text) }),
        )
      : next
  return taken.reduce(note, { ...records, inbox })
}

export class Intake {
  /** By key, whether a message that has to wait is a cry for help. Undefined while that is being read. */
  private readonly dangers = new Map<string, boolean | undefined>()
  private readonly transcribing = new Set<string>()
  private shownProblems: readonly string[] = []

  constructor(private readonly host: Hearing) {}

  async take(own: OwnChat): Promise<void> {
    const { file, home, closing } = this.host
    while (!closing.aborted && file.value.chat === own.id && home.companion === own.her) {
      const { inbox, links } = file.value
      const [first] = this.readyIn(inbox, own)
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

  /**
   * What can be taken now. A message waits for a recording before it to be transcribed, and for the answer to a task,
   * which it would cut short. A command does not, and a cry for help ends the wait.
   */
  private readyIn(inbox: readonly Received[], { her, id, isAtWork }: OwnChat): readonly Received[] {
    const { file, warn } = this.host
    const ready = inbox.filter((message) => !this.isBeingTranscribed(message))
    for (const key of this.dangers.keys()) if (!inbox.some((message) => message.key === key)) this.dangers.delete(key)
    if ((!isAtWork && ready[0] === inbox[0]) || [...this.dangers.values()].includes(true)) return ready
    for (const { key, text } of ready.filter((message) => !this.dangers.has(message.key) && !isCommand(message))) {
      this.dangers.set(key, undefined)
      const read = seesDanger(her, text, id).then(async (danger) => {
        this.dangers.set(key, danger)
        if (danger) await file.update((records) => this.host.withNotices(records, [helpLine(her.scene())]))
      })
      read.catch(warn)
    }
    return ready.filter(isCommand)
  }

  /** Starts that if need be. The result replaces the message in the inbox. */
  private isBeingTranscribed(message: Received): boolean {
    const { file, media, transcribe, closing, warn } = this.host
    const { key } = message
    if (!transcribe || message.attachment !== 'voice' || !message.media) return false
    if (this.transcribing.has(key)) return true
    this.transcribing.add(key)
    const saved = media.transcribed(message, transcribe).then(async (heard) => {
      if (!closing.aborted)
        await file.update((records) => ({
          ...records,
          inbox: records.inbox.map((each) => (each.key === key ? heard : each)),
        }))
    })
    void saved.catch(warn).then(() => this.transcribing.delete(key))
    return true
  }

  private async answer(own: OwnChat, message: Received): Promise<void> {
    const { home, file, status, warn } = this.host
    const retryTask = async (): Promise<boolean> => {
      if (!file.value.taskFailed) return false
      await file.update((records) => ({ ...records, taskFailed: undefined }))
      await own.resume(file.value.tasks)
      return true
    }
    const actions = { status, retryTask, startAfresh: () => file.update(withoutChat) }
    const answer =
      message.text === START
        ? WORDS[home.language].phone.welcome(own.her.persona.name)
        : await runCommand({ home, chat: own.id, sentAt: heldUpSince(message), warn }, message.text, actions)
    const drafts = [{ text: NOTICE_MARK + forPhone(answer, home) }]
    await file.update((records) =>
      postTo(withoutTaken(records, [message]), message.platform, drafts, false, Date.now()),
    )
  }

  /** `album`: the message, with any others that belong to it. */
  private async hear(own: OwnChat, first: Received, album: readonly Received[]): Promise<void> {
    const { home, file, recent } = this.host
    const { platform, key } = first
    const captions = album.map(({ text }) => text).filter(Boolean)
    const message = { ...first, text: captions.join('\n') }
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
    // Saved first, as the reading may start right after `accept`.
    if (pictures)
      await file.update((records) => {
        const kept = records.pictures.filter(({ at }) => now - at < PICTURES_KEPT.for)
        return { ...records, pictures: [...kept, ...sent].slice(-PICTURES_KEPT.most) }
      })
    const reacts = PLATFORMS[platform].reacts || undefined
    const { notices, work, action, line } = await own.accept(text, {
      key,
      pictures,
      sentAt: heldUpSince(first),
      reacts,
    })

    const problems = home.problems.filter((problem) => !this.shownProblems.includes(problem))
    this.shownProblems = home.problems
    const wasHelped = (notice: string): boolean =>
      this.dangers.get(key) === true && notice === helpLine(own.her.scene())
    await file.update((records) => {
      const earlier = records.taskFailed ? [] : records.tasks
      const tasks = work && action === 'reply' ? [...earlier, { text, pictures }] : []
      const taken = { ...withoutTaken(records, album, line?.id), tasks, taskFailed: undefined }
      return this.host.withNotices(taken, [...notices.filter((notice) => !wasHelped(notice)), ...problems])
    })
  }
}
