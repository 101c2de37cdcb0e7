/** Fetches the pictures and recordings that the owner has sent. None is written to disk here. */
import { MINUTE, SECOND } from '../base/time.js'
import { type Picture, pictureOf } from '../persona/pictures.js'
import { pause } from './pause.js'
import { PlatformError } from './platforms/adapter.js'
import type { Platform } from './platforms/index.js'
import type { Received, Records } from './records.js'

/** A picture is needed for its reading and the next few replies. One that failed is not waited for again either. */
const CACHED_FOR = 10 * MINUTE

/** Gives the words in a recording, which is Ogg Opus. */
export type Transcribe = (audio: Uint8Array) => Promise<string>

export class Media {
  private readonly pictures = new Map<string, Promise<Picture | undefined>>()

  constructor(
    private readonly download: (platform: Platform, media: string) => Promise<Buffer>,
    private readonly signal: AbortSignal,
  ) {}

  /** `name` is the key of the message that it came with. */
  async picture(name: string, { pictures }: Records): Promise<Picture | undefined> {
    const sent = pictures.find(({ key }) => key === name)
    if (sent && !this.pictures.has(name)) {
      this.pictures.set(name, this.load(sent.platform, sent.media).then(pictureOf))
      setTimeout(() => this.pictures.delete(name), CACHED_FOR).unref()
    }
    return this.pictures.get(name)
  }

  /** The message with its recording as words, or else with none left to try, so that she is told she cannot hear it. */
  async transcribed({ media = '', ...message }: Received, transcribe: Transcribe): Promise<Received> {
    const heard = await this.load(message.platform, media)
      .then(transcribe)
      .catch(() => '')
    const text = `${heard}\n${message.text}`.trim()
    return heard.trim() ? { ...message, attachment: undefined, text } : message
  }

  private load(platform: Platform, media: string): Promise<Buffer> {
    return this.download(platform, media).catch(async (error) => {
      if (!(error instanceof PlatformError) || error.failure === 'rejected') throw error
      await pause(SECOND, this.signal)
      return this.download(platform, media)
    })
  }
}
