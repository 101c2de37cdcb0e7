/** The line above the message box: who is there, what she is doing, and a way to end a wait. */
import { type ReactNode, useState } from 'react'
import { Avatar } from '../avatar.js'
import { call } from '../call.js'
import { useCell } from '../cell.js'
import { clockOf, t } from '../language.js'
import { reachable, refreshView, type View } from '../view.js'
import { NotifyToggle } from './notify.js'

type Chat = NonNullable<View['chat']>
type State = 'offline' | 'typing' | 'trouble' | 'asleep' | 'away' | 'here'

export interface Activity {
  readonly typing: boolean
  /** The user has the last word. */
  readonly unanswered: boolean
  /** Her reply was cut off. */
  readonly stopped: boolean
}

interface PresenceProps extends Activity {
  readonly name: string
  readonly chat: Chat
}

function troubleWords({ cause, retryAt }: NonNullable<Chat['trouble']>): string {
  const why = t(cause.zh, cause.en).replace(/[。.]$/, '')
  const time = retryAt && clockOf(retryAt)
  return t(`还没回：${why}`, `No reply yet: ${why}`) + (time ? t(`。${time} 再试`, `. Next try at ${time}`) : '')
}

function wordsFor(state: State, { chat, unanswered, stopped }: PresenceProps): string {
  if (state === 'offline') return t('离线：连不上 DSH', 'Offline: DSH cannot be reached')
  if (state === 'typing') return t('对方正在输入…', 'Typing…')
  if (chat.trouble) return troubleWords(chat.trouble)
  if (state === 'asleep') return t(chat.presence || '睡着了', 'Asleep')
  if (state === 'away') return chat.presence
  const last = stopped && !chat.waiting ? t('已停止回复', 'Reply stopped') : t('已读', 'Read')
  return [chat.presence, unanswered && last].filter(Boolean).join(' · ') || t('在线', 'Online')
}

interface ActionProps {
  readonly name: 'wake' | 'retry' | 'drop'
  readonly chat: string
  readonly label: string
  /** It appears only after a few seconds. */
  readonly later?: boolean
}

function Action({ name, chat, label, later }: ActionProps): ReactNode {
  const [problem, setProblem] = useState('')
  const act = (): Promise<void> =>
    call(`chat.${name}`, { chat }).then(refreshView, (error: Error) => setProblem(error.message))
  return (
    <>
      <button type="button" className={later ? 'mm-button mm-later' : 'mm-button'} data-mianmian={name} onClick={act}>
        {label}
      </button>
      {problem && <span role="alert">{problem}</span>}
    </>
  )
}

function actionsFor(state: State, { chat, unanswered }: PresenceProps): Omit<ActionProps, 'chat'>[] {
  if (state === 'asleep') return [{ name: 'wake', label: t('叫醒', 'Wake') }]
  if (state === 'away') return [{ name: 'wake', label: t('叫回来', 'Call back') }]
  if (state === 'here' && chat.waiting && unanswered)
    return [{ name: 'wake', label: t('催一下', 'Nudge'), later: true }]
  if (state !== 'trouble') return []
  return [
    { name: 'retry', label: t('重试', 'Retry') },
    { name: 'drop', label: t('不用回了', 'Never mind') },
  ]
}

export function Presence(props: PresenceProps): ReactNode {
  const { name, chat, typing } = props
  const doing = typing ? 'typing' : chat.trouble ? 'trouble' : (chat.absent ?? 'here')
  const state = useCell(reachable) ? doing : 'offline'
  return (
    <div className="mm-presence">
      <Avatar name={name} />
      <b>{name}</b>
      <span data-mianmian="presence" data-state={state} role="status">
        {wordsFor(state, props)}
      </span>
      {actionsFor(state, props).map((action) => (
        <Action key={action.name} {...action} chat={chat.id} />
      ))}
      <NotifyToggle />
    </div>
  )
}
