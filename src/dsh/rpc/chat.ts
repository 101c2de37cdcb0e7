/** What the messenger asks for. The messages themselves it reads from the host's own log. */
import { randomUUID } from 'node:crypto'
import { flag, InputError, object, oneOf, optional, orElse, text } from '../../base/shape.js'
import { instantShape } from '../../base/time-shapes.js'
import { REFUSALS } from '../../companion/arguments.js'
import { helpLine, type Persona } from '../../engine/index.js'
import { LANGUAGES } from '../../language/phrase.js'
import type { Picture } from '../../persona/pictures.js'
import { warn } from '../faults.js'
import { textMessage } from '../host.js'
import type { Runtime } from '../runtime.js'
import { chatToWriteIn } from '../turn/chat-finder.js'
import { drop, retry, troubleIn } from '../turn/retry.js'
import { endpoint } from './endpoint.js'
import { chatId, messengerOf } from './messenger.js'
import { hasHostVoice } from './voice.js'

const editions = new WeakMap<Persona, string>()

/** Changes whenever the persona is loaded anew, which is when its pictures may have changed. */
function editionOf(persona: Persona): string {
  const edition = editions.get(persona) ?? randomUUID()
  editions.set(persona, edition)
  return edition
}

/** Has the browser fetch her pictures again, after a change that leaves the persona as it was. */
export const renewEdition = (persona: Persona): void => void editions.delete(persona)

export const encodePicture = (picture: Picture | undefined): { type: Picture['type']; base64: string } | null =>
  picture ? { type: picture.type, base64: Buffer.from(picture.bytes).toString('base64') } : null

function chatView(runtime: Runtime, id: string) {
  const { her } = runtime
  const { presence, quiet, busyUntil, slot, inCare, turn } = her.status()
  const debt = her.owed().find(({ chat, kind }) => chat === id && kind === 'reply')
  const asleep = slot === 'sleep' && quiet !== null && (!debt || debt.held === 'sleep')
  const [work, agent] = [her.isWork(id), runtime.agentOf(id)]
  const known = her.state.chats.some((chat) => chat.id === id)
  // A chat that has no agent yet, as after a restart, is judged by what she remembers of it.
  const hers = agent ? runtime.isHers(agent) : runtime.home.isOn(id) && known
  return {
    id,
    hers,
    work,
    onPreset: agent !== undefined && runtime.onPreset(agent),
    /** The user has talked to this character before, in any chat. */
    met: turn > 0,
    greeting: messengerOf(runtime).greeting(id),
    help: messengerOf(runtime).help(id, inCare && hers && !work && known),
    typing: runtime.presence(id) === 'typing',
    /** Why a reply that she owes has not come. */
    trouble: troubleIn(runtime, id) ?? null,
    /** She owes it a reply. */
    waiting: debt !== undefined,
    /** Why she is not reading her messages. */
    absent: busyUntil !== null ? ('away' as const) : asleep ? ('asleep' as const) : null,
    /** In the persona's own words, such as 在吃饭. Nobody is asleep while answering. */
    presence: slot === 'sleep' && busyUntil === null && !asleep ? '' : presence,
  }
}

export const chatEndpoints = {
  /**
   * `chat` is the one that the page has open. `looking`: its tab is in view. `idle`: nobody has touched it lately.
   * `faulted`: a part of the page could not be drawn.
   */
  'chat.view': endpoint(
    object({
      chat: optional(chatId),
      looking: orElse(flag, false),
      idle: orElse(flag, false),
      faulted: orElse(flag, false),
      language: optional(oneOf(LANGUAGES)),
    }),
    async ({ chat, looking, idle, faulted, language }, runtime) => {
      const { her } = runtime
      // A fault stays on record until DSH restarts, so that a reload or another tab does not hide it.
      if (faulted) runtime.seams.note('page', 'failed')
      else if (chat && runtime.seams.get('page') !== 'failed') runtime.seams.note('page', 'worked')
      if (chat && !idle) runtime.audience.noteShown(chat)
      // Only a page that is in use sets the language, or two tabs in different languages would keep switching it.
      if (language && looking && !idle) runtime.track(her.setLanguage(language).catch(warn))
      const unread = await messengerOf(runtime).unread()
      const { persona } = her
      return {
        persona: { name: persona.name, edition: editionOf(persona) },
        plain: runtime.plain,
        instant: runtime.home.settings.pace === 'instant',
        hostVoice: hasHostVoice(runtime),
        helpLine: helpLine(her.scene()),
        ownTools: [...runtime.ownTools],
        unread,
        chat: chat ? chatView(runtime, chat) : null,
      }
    },
  ),

  'chat.read': endpoint(object({ chat: chatId, at: optional(instantShape) }), ({ chat, at }, runtime) =>
    messengerOf(runtime).markRead(chat, at),
  ),

  'chat.wake': endpoint(object({ chat: optional(chatId) }), async ({ chat }, runtime) => {
    if (chat) await retry(runtime, chat)
    await runtime.her.wake()
    runtime.wakeLoops()
  }),

  'chat.retry': endpoint(object({ chat: chatId }), ({ chat }, runtime) => retry(runtime, chat)),

  'chat.drop': endpoint(object({ chat: chatId }), ({ chat }, runtime) => drop(runtime, chat)),

  /** Sends a message from outside a chat, and gives the chat for the page to open. */
  'chat.post': endpoint(object({ text: text(2000, 1), zone: optional(text(100)) }), async ({ text, zone }, runtime) => {
    const agent = await chatToWriteIn(runtime)
    if (!runtime.isHers(agent)) throw new InputError(REFUSALS.switchedOff)
    runtime.audience.noteShown(agent.session.id)
    agent.followup(textMessage('user', text, { kind: 'user', ...(zone && { clientTimeZone: zone }) }))
    return { chat: agent.session.id }
  }),

  'chat.picture': endpoint(
    object({ album: oneOf(['avatar', 'stickers', 'photos']), name: orElse(text(1000), '') }),
    async ({ album, name }, { her: { source } }) => {
      return encodePicture(await (album === 'avatar' ? source.avatar() : source.picture(album, name)))
    },
  ),
}
