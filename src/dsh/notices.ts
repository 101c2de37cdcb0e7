/** Words of the app's. They are shown as a command's row, which is kept in the chat and never reaches the model. */
import { queue } from '../base/queue.js'
import { causeOf } from '../store/disk.js'
import type { Agent, HostContext } from './host.js'

export const NOTICE_COMMAND = 'mianmian-notice'

export function warn(problem: unknown): void {
  process.stderr.write(`[mianmian] ${causeOf(problem)}\n`)
}

export class Notices {
  private readonly inOrder = queue()

  private hasFailed = false

  constructor(private readonly ctx: HostContext) {}

  /** The host has no commands, or would not run the last row's. */
  get areMissing(): boolean {
    return this.hasFailed || !this.ctx.get('commands')
  }

  show(agent: Agent, text: string, headless: boolean): Promise<void> {
    return this.inOrder(async () => (headless ? warn(text) : this.row(agent, text))).catch(() => {
      this.hasFailed = true
      warn(text)
    })
  }

  /** The command exists only while it runs, so it is never offered to the user and needs no `registerCommands`. */
  private async row(agent: Agent, text: string): Promise<void> {
    const commands = this.ctx.get('commands')
    if (!commands) return warn(text)
    const remove = commands.register({
      name: NOTICE_COMMAND,
      description: 'notice',
      recordInput: false,
      handler: () => ({ kind: 'success', text }),
    })
    try {
      await commands.execute(agent, `/${NOTICE_COMMAND}`, [], new AbortController().signal)
      this.hasFailed = false
    } finally {
      remove()
    }
  }
}
