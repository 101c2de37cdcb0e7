/** Fetches the pictures and recordings that the owner has sent. None is written to disk here. */
import { MINUTE, SECOND } from '../base/time.js'
import { type Picture, pictureOf } from '../persona/pictures.js'
import { pause } from './pause.js'
import { PlatformError } from './platforms/adapter.js'
import type { Platform } from './platforms/index.js'
import type { Received, Records } from './records.js'

/** A picture is needed for its reading and the next few replies. */
const CACHED_FOR = 10 * MINUTE

/** Gives the words in a recording, which is Ogg Opus. */
export type Transcribe = (audio: Uint8Array) => Promise<string>

export class Media {
  private readonly pictures = new Map<string, Picture>()

  constructor(
    private readonly download: (platform: Platform, media: string) => Promise<Buffer>,
    private readonly signal: AbortSignal,
  ) {}

  /** `name` is the key of the message that it came with. */
  async picture(name: string, { pictures }: Records): Promise<Picture | undefined> {
    const sent = pictures.find(({ key }) => key === name)
    if (!sent || this.pictures.has(name)) return this.pictures.get(name)
    const picture = pictureOf(await this.load(sent.platform, sent.media))
    if (picture) this.pictures.set(name, picture)
    setTimeout(() => this.pictures.delete(name), CACHED_FOR).unref()
    return picture
  }

  /** The message with its recording as words. If that cannot be done it comes back as it is, and she is told so. */
  async transcribed(message: Received, transcribe: Transcribe | undefined): Promise<Received> {
    const { attachment, platform, media } = message
    if (attachment !== 'voice' || !media || !transcribe) return message
    const heard = await this.load(platform, media)
      .then(transcribe)
      .catch(() => '')
    return heard.trim() ? { ...message, attachment: undefined, text: `${heard}\n${message.text}`.trim() } : message
  }

  private load(platform: Platform, media: string): Promise<Buffer> {
    return this.download(platform, media).catch(async (error) => {
      if (!(error instanceof PlatformError) || error.failure === 'rejected') throw error
      await pause(SECOND, this.signal)
      return this.download(platform, media)
    })
  }
}
