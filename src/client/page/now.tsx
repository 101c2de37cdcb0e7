/** What she is doing and how she is. */
import type { ReactNode } from 'react'
import { call } from '../call.js'
import { clockOf, t } from '../language.js'
import { useAction } from './asking.js'
import { Charts } from './charts.js'
import { dateOf } from './dates.js'
import { Button, Outcome, Section } from './parts.js'
import type { TabProps } from './tab.js'

function dayText({ date, dayKind }: TabProps['now']['status']): string {
  const kinds = { workday: t('工作日', 'workday'), weekend: t('休息日', 'day off'), holiday: t('假期', 'holiday') }
  return `${dateOf(date)} · ${kinds[dayKind]}`
}

function Quiet({ why, until }: { readonly why: string; readonly until: number }): ReactNode {
  const action = useAction()
  const time = clockOf(until)
  return (
    <>
      <div className="mp-row">
        <p className="mp-hint">{t(`${why}（到 ${time}）`, `${why} (until ${time})`)}</p>
        <Button onClick={() => action.run(() => call('chat.wake', {}))}>{t('不等了', 'End the wait')}</Button>
      </div>
      <Outcome of={action} />
    </>
  )
}

function Timeline({ now: { day, at } }: TabProps): ReactNode {
  const lived = ({ startsAt, endsAt }: (typeof day)[number]): number => (at - startsAt) / (endsAt - startsAt)
  const isNow = (slot: (typeof day)[number]): boolean => lived(slot) >= 0 && lived(slot) < 1
  const next = day.find(({ startsAt }) => startsAt > at)
  return (
    <details className="mp-day">
      <summary>
        <span className="mp-strip" aria-hidden>
          {day.map((slot) => (
            <i
              key={slot.id}
              title={`${slot.time} ${slot.doing}`}
              data-slot-id={slot.id}
              style={{ flexGrow: slot.endsAt - slot.startsAt }}
            >
              {lived(slot) >= 0 && <b data-now={isNow(slot)} style={{ width: `${Math.min(1, lived(slot)) * 100}%` }} />}
            </i>
          ))}
        </span>
        <span className="mp-row mp-hint">
          <span>{next && `${t('接下来', 'Next:')} ${next.time} ${next.doing}`}</span>
          <span className="mp-more">{t('今天的安排', 'The whole day')}</span>
        </span>
      </summary>
      <ol>
        {day.map((slot) => (
          <li key={slot.id} aria-current={isNow(slot) && 'time'}>
            <time>{slot.time}</time>
            {slot.doing}
          </li>
        ))}
      </ol>
    </details>
  )
}

function Gauge({ name, share }: { readonly name: string; readonly share: number }): ReactNode {
  return (
    <label className="mp-gauge">
      {name}
      <progress value={share} data-low={share < 0.3} />
      <b>{Math.round(share * 100)}%</b>
    </label>
  )
}

export function Now({ now }: TabProps): ReactNode {
  const { status } = now
  return (
    <>
      <div className="mp-card">
        <div className="mp-row">
          <p className="mp-doing">{status.inCare ? t('在陪着你', 'Staying with you') : status.doing}</p>
          <p className="mp-hint">
            <b>{status.time}</b> {dayText(status)}
          </p>
        </div>
        {status.quiet && <Quiet {...status.quiet} />}
        <Timeline now={now} />
        <div className="mp-grid">
          <Gauge name={t('精力', 'Energy')} share={status.energy} />
          <Gauge name={t('耐心', 'Patience')} share={status.patience} />
        </div>
        {status.pushed && (
          <p className="mp-hint">
            {t('被催烦了，歇一会儿或道个歉就好', 'Tired of being pushed. A pause or an apology helps.')}
          </p>
        )}
      </div>
      <Section title={t('上一条为什么那样回', 'Why the last reply came out as it did')}>
        <blockquote>
          {now.why ||
            t(
              '下一次回复之后，这里会显示模型收到的提示。',
              'After the next reply, the cue that the model was given shows here.',
            )}
        </blockquote>
      </Section>
      <Charts now={now} />
    </>
  )
}
