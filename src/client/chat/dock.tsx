/**
 * What stands above the message box, where no fold or scroll can hide it: the help line and the presence line. Both are
 * drawn from the view and not from the host's rows, so they stay when the messenger fails.
 */
import { type ReactNode, useState } from 'react'
import { call } from '../call.js'
import { cell, useCell } from '../cell.js'
import { Boundary } from '../faults.js'
import { formatClock, language, words } from '../language.js'
import { Avatar, IconButton } from '../pictures.js'
import { type ChatView, chatIn, reachable, refreshView, useView } from '../view.js'
import { NotifyToggle } from './unread.js'

type State = 'offline' | 'typing' | 'trouble' | 'asleep' | 'away' | 'here'

/** What the rows show. `unanswered`: the user wrote last. `stopped`: her reply was cut off. */
type Activity = { typing: boolean; unanswered: boolean; stopped?: boolean }

/** The `at` of the help line that the user has dismissed. The next one has another. */
const dismissedHelp = cell<number | undefined>(undefined)

/** The help line, while it is pinned in this chat. */
export function useHelpLine(sessionId: string): string | undefined {
  const [view, dismissed] = [useView(), useCell(dismissedHelp)]
  const help = chatIn(view, sessionId)?.help
  return help && help.at !== dismissed ? view?.helpLine : undefined
}

function presenceText(state: State, { trouble, presence, waiting }: ChatView, activity: Activity): string {
  const say = words().chat
  if (state === 'offline' || state === 'typing') return say[state]
  const nextTry = trouble?.retryAt ? say.nextTry(formatClock(trouble.retryAt)) : ''
  if (trouble) return say.noReply(trouble.cause[language()]) + nextTry
  if (state === 'asleep') return say.asleep(presence)
  if (state === 'away') return presence
  const receipt = activity.unanswered && (activity.stopped && !waiting ? say.stopped : say.read)
  return [presence, receipt].filter(Boolean).join(' · ') || say.online
}

/** A button that ends a wait. A `delayed` one appears only after a few seconds. */
function EndWait(props: { route: 'wake' | 'retry' | 'drop'; chat: string; label: string; delayed?: true }): ReactNode {
  const { route, chat, label, delayed } = props
  const [error, setError] = useState<Error>()
  const press = () => call(`chat.${route}`, { chat }).then(refreshView, setError)
  return (
    <>
      <button type="button" className={`mm-button${delayed ? ' mm-later' : ''}`} data-mianmian={route} onClick={press}>
        {label}
      </button>
      {error && <span role="alert">{error.message}</span>}
    </>
  )
}

function Presence({ name, chat, activity }: { name: string; chat: ChatView; activity: Activity }): ReactNode {
  const say = words().chat
  const doing = activity.typing ? 'typing' : chat.trouble ? 'trouble' : (chat.absent ?? 'here')
  const state = useCell(reachable) ? doing : 'offline'
  const isSlow = state === 'here' && chat.waiting && activity.unanswered
  return (
    <div className="mm-presence">
      <Avatar name={name} />
      <b>{name}</b>
      <span data-mianmian="presence" data-state={state} role="status">
        {presenceText(state, chat, activity)}
      </span>
      {state === 'asleep' && <EndWait route="wake" chat={chat.id} label={say.wake} />}
      {state === 'away' && <EndWait route="wake" chat={chat.id} label={say.callBack} />}
      {isSlow && <EndWait route="wake" chat={chat.id} label={say.nudge} delayed />}
      {state === 'trouble' && <EndWait route="retry" chat={chat.id} label={say.retry} />}
      {state === 'trouble' && <EndWait route="drop" chat={chat.id} label={say.neverMind} />}
      <NotifyToggle />
    </div>
  )
}

/** Without `activity`, the view says what she is doing. `opening` is what a blank chat shows. */
export function Dock(props: { sessionId: string; activity?: Activity; opening?: ReactNode }): ReactNode {
  const { sessionId, activity, opening } = props
  const view = useView()
  const chat = chatIn(view, sessionId)
  const helpLine = useHelpLine(sessionId)
  const dismissHelp = () => dismissedHelp.set(chat?.help?.at)
  const presence = view && chat?.hers && (!chat.work || chat.trouble) && (
    <Presence
      name={view.persona.name}
      chat={chat}
      activity={activity ?? { typing: chat.typing, unanswered: chat.waiting }}
    />
  )
  return (
    <div className="mm-dock" data-hers={chat?.hers || undefined} hidden={!opening && !presence && !helpLine}>
      {opening}
      {helpLine && (
        <div className="mm-help mm-pinned" data-mianmian="help">
          <p role="alert">{helpLine}</p>
          <IconButton path="M4 4l8 8M12 4l-8 8" aria-label={words().chat.dismissHelp} onClick={dismissHelp} />
        </div>
      )}
      {presence && <Boundary>{presence}</Boundary>}
    </div>
  )
}
