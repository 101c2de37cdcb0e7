/** Asking in the terminal, with answers that are typed or piped. */
import { createInterface, type Interface } from 'node:readline'
import { Writable } from 'node:stream'
import { InputError } from '../../base/shape.js'
import { language, print, warn } from '../terminal.js'

export class Questions {
  private terminal?: Interface
  private lines?: AsyncIterator<string>
  private isMuted = false

  constructor(private readonly stopping: AbortController) {
    stopping.signal.addEventListener('abort', () => this.close())
  }

  /**
   * Asks until `take` accepts an answer, and gives what it made of it. `unanswered` is the error if the input ends.
   * A `secret` is not shown as it is typed.
   */
  async ask<T>(
    question: string,
    take: (answer: string) => T | Promise<T>,
    unanswered: string,
    secret = false,
  ): Promise<T> {
    for (;;) {
      this.stopping.signal.throwIfAborted()
      print(question)
      this.isMuted = secret
      this.lines ??= this.open()[Symbol.asyncIterator]()
      const { done, value } = await this.lines.next()
      this.stopping.signal.throwIfAborted()
      if (done) throw new InputError(unanswered)
      try {
        return await take(value.trim())
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        warn(error.phrase[language()])
      }
    }
  }

  close(): void {
    this.terminal?.close()
    // A pipe that is still open would keep the process alive.
    if (this.terminal) process.stdin.destroy()
  }

  private open(): Interface {
    const output = new Writable({
      write: (chunk, _, done) => {
        if (!this.isMuted) process.stdout.write(chunk)
        done()
      },
    })
    this.terminal = createInterface({
      input: process.stdin,
      output,
      terminal: process.stdin.isTTY,
      prompt: '',
      historySize: 0,
    })
    return this.terminal.on('SIGINT', () => this.stopping.abort())
  }
}
