/** Reminders, her promises, the user's big days and times to keep quiet. */
import type { ReactNode } from 'react'
import { call } from '../call.js'
import { t } from '../language.js'
import { useAnswer, useCharacter } from './asking.js'
import { Empty, Outcome, Removable, Section } from './parts.js'

export function Agenda(): ReactNode {
  const { role, name } = useCharacter()
  const { answer, error } = useAnswer('page.agenda', {})
  if (!answer) return <Outcome of={{ error }} />
  const { items, caveat, proactive } = answer
  return (
    <Section
      title={t('提醒和约定', 'Reminders and promises')}
      hint={t(
        '在聊天里说就行，比如“明天下午三点提醒我交电费”。改时间、不要了，也直接说。',
        'Just say it in the chat, as in “remind me at 3pm to pay the rent”. Moving or dropping one works the same way.',
      )}
    >
      <ul>
        {items.map(({ id, text, when, label }) => (
          <Removable
            key={id}
            question={t(`删除“${text}”？到时${name}就不会提了。`, `Remove “${text}”? ${name} will not bring it up.`)}
            act={() => call('page.removeFromAgenda', { role, id })}
          >
            <div className="mp-grow">
              <p className="mp-text">{text}</p>
              <p className="mp-hint">
                <span className="mp-badge">{label}</span> {when}
              </p>
            </div>
          </Removable>
        ))}
      </ul>
      {items.length === 0 && <Empty>{t('还没有提醒或约定', 'Nothing is on the agenda.')}</Empty>}
      {!proactive && items.some(({ kind }) => kind === 'day') && (
        <p className="mp-hint">
          {t(
            `想让${name}在大日子前后先来找你，到“设置”里打开“主动找你”。提醒不受它影响。`,
            `For ${name} to text you around a big day, switch on Texting first in Settings. Reminders come either way.`,
          )}
        </p>
      )}
      <p className="mp-warning">{caveat}</p>
    </Section>
  )
}
