/** The line above the message box: who is there, what she is doing, and a way to end a wait. */
import { type ReactNode, useState } from 'react'
import { Avatar } from '../avatar.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { refreshView, type View } from '../view.js'
import { NotifyToggle } from './notify.js'

type Chat = NonNullable<View['chat']>

interface PresenceProps {
  readonly name: string
  readonly chat: Chat
  readonly typing: boolean
  /** The user has the last word. */
  readonly unanswered: boolean
}

function wordsFor({ chat: { absent, presence }, typing, unanswered }: PresenceProps): string {
  if (typing) return t('对方正在输入…', 'Typing…')
  if (absent === 'asleep') return t(presence || '睡着了', 'Asleep')
  if (absent) return presence
  return [presence, unanswered && t('已读', 'Read')].filter(Boolean).join(' · ') || t('在线', 'Online')
}

function Wake({ absent }: Pick<Chat, 'absent'>): ReactNode {
  const [problem, setProblem] = useState('')
  const wake = (): Promise<void> => call('chat.wake', {}).then(refreshView, (error: Error) => setProblem(error.message))
  const label = { asleep: t('叫醒', 'Wake'), away: t('叫回来', 'Call back'), here: t('催一下', 'Nudge') }
  return (
    <>
      <button type="button" className={absent ? 'mm-button' : 'mm-button mm-later'} data-mianmian="wake" onClick={wake}>
        {label[absent ?? 'here']}
      </button>
      {problem && <span role="alert">{problem}</span>}
    </>
  )
}

export function Presence(props: PresenceProps): ReactNode {
  const { name, chat, typing, unanswered } = props
  const waits = !typing && (chat.absent !== null || (chat.waiting && unanswered))
  return (
    <div className="mm-presence">
      <Avatar name={name} />
      <b>{name}</b>
      <span data-mianmian="presence" data-state={typing ? 'typing' : (chat.absent ?? 'here')} role="status">
        {wordsFor(props)}
      </span>
      {waits && <Wake absent={chat.absent} />}
      <NotifyToggle />
    </div>
  )
}
