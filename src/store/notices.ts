/** What a store has to tell the user: the latest recoveries, and why nothing is being saved. */
import type { Language, Phrase } from '../language/phrase.js'

const KEPT = 5

export interface Listener {
  readonly warn?: (message: string) => void
  /** The user's. The default is Chinese. */
  readonly language?: () => Language
}

export const tell = ({ language }: Listener, phrase: Phrase): string => phrase[language?.() ?? 'zh']

export class Notices {
  private recoveries: readonly Phrase[] = []
  trouble: Phrase | undefined

  constructor(private readonly listener: Listener) {}

  get all(): string[] {
    return [...this.recoveries, ...(this.trouble ? [this.trouble] : [])].map((phrase) => tell(this.listener, phrase))
  }

  get hasListener(): boolean {
    return this.listener.warn !== undefined
  }

  add(notice: Phrase): void {
    this.recoveries = [...this.recoveries.filter(({ zh }) => zh !== notice.zh), notice].slice(-KEPT)
    this.listener.warn?.(tell(this.listener, notice))
  }

  /** Warns once for each spell of trouble. */
  report(trouble: Phrase | undefined): void {
    if (this.trouble || !trouble) return
    this.trouble = trouble
    this.listener.warn?.(tell(this.listener, trouble))
  }

  clear(): void {
    this.recoveries = []
  }
}
