/**
 * Runs the phone channel inside DSH. This folder is the only one that knows both dsh/ and phone/.
 * Until an account is linked, the channel writes no file and makes no request.
 */
import { SECOND } from '../base/time.js'
import { warn } from '../dsh/faults.js'
import type { Runtime } from '../dsh/runtime.js'
import { chatToWriteIn } from '../dsh/turn/chat-finder.js'
import { Channel } from '../phone/channel.js'
import { statusLines } from '../phone/view.js'
import { channels } from './endpoints.js'

/** Shows in a chat what the phone could not deliver, and what is wrong with it, whichever process runs it. */
async function clearDesk(runtime: Runtime, { file }: Channel): Promise<void> {
  const { desk } = file.value
  if (desk.length === 0 || runtime.headless || !runtime.ctx.get('workspaceRegistry')) return
  const agent = await chatToWriteIn(runtime)
  for (const { text } of desk) {
    await runtime.notify(agent, text, { when: 'now' })
    runtime.said(agent.session.id, [text])
  }
  const isShown = (note: (typeof desk)[number]): boolean =>
    desk.some(({ at, text }) => at === note.at && text === note.text)
  await file.update((records) => ({ ...records, desk: records.desk.filter((note) => !isShown(note)) }))
}

export function registerPhone(runtime: Runtime): void {
  const channel = new Channel({ home: runtime.home, closing: runtime.closing, isOneShot: () => runtime.headless, warn })
  channels.set(runtime, channel)
  runtime.phone = { status: () => statusLines(channel), isLinked: () => channel.isPaired, erase: () => channel.erase() }
  runtime.track(channel.run())
  runtime.repeat(SECOND, () => clearDesk(runtime, channel))
}
