/** The Now tab: what she is doing, and how she is. */
import type { ReactNode } from 'react'
import { call } from '../call.js'
import { formatClock, formatDate, words } from '../language.js'
import { Charts } from './charts.js'
import { useAction, useCharacter } from './hooks.js'
import { Button, Hint, Outcome, Section } from './parts.js'

function Timeline(): ReactNode {
  const { day, at } = useCharacter().now
  const slots = day.map((slot) => {
    const elapsed = (at - slot.startsAt) / (slot.endsAt - slot.startsAt)
    return { ...slot, elapsed, isNow: elapsed >= 0 && elapsed < 1 }
  })
  const next = day.find(({ startsAt }) => startsAt > at)
  return (
    <details className="mp-day">
      <summary>
        <span className="mp-strip" aria-hidden>
          {slots.map(({ id, time, doing, startsAt, endsAt, elapsed, isNow }) => (
            <i key={id} title={`${time} ${doing}`} data-slot-id={id} style={{ flexGrow: endsAt - startsAt }}>
              {elapsed >= 0 && <b data-now={isNow} style={{ width: `${Math.min(1, elapsed) * 100}%` }} />}
            </i>
          ))}
        </span>
        <span className="mp-row mp-hint">
          <span>{next && `${words().now.next} ${next.time} ${next.doing}`}</span>
          <span className="mp-more">{words().now.wholeDay}</span>
        </span>
      </summary>
      <ol>
        {slots.map(({ id, time, doing, isNow }) => (
          <li key={id} aria-current={isNow && 'time'}>
            <time>{time}</time>
            {doing}
          </li>
        ))}
      </ol>
    </details>
  )
}

const Gauge = ({ label, share }: { label: string; share: number }): ReactNode => (
  <label className="mp-gauge">
    {label}
    <progress value={share} data-low={share < 0.3} />
    <b>{Math.round(share * 100)}%</b>
  </label>
)

/** Why she is silent, and a button that ends it. Its own component, so that an error goes with the wait. */
function Wait({ why, until }: { why: string; until: number }): ReactNode {
  const action = useAction()
  return (
    <>
      <div className="mp-row">
        <Hint>{words().now.quietUntil(why, formatClock(until))}</Hint>
        <Button label={words().now.endWait} onClick={action.click(() => call('chat.wake', {}))} />
      </div>
      <Outcome {...action} />
    </>
  )
}

export function Now(): ReactNode {
  const { status, why } = useCharacter().now
  const say = words().now
  return (
    <>
      <div className="mp-card">
        <div className="mp-row">
          <p className="mp-doing">{status.inCare ? say.inCare : status.doing}</p>
          <Hint>
            <b>{status.time}</b> {`${formatDate(status.date)} · ${say.dayKinds[status.dayKind]}`}
          </Hint>
        </div>
        {status.quiet && <Wait {...status.quiet} />}
        <Timeline />
        <div className="mp-grid">
          <Gauge label={say.energy} share={status.energy} />
          <Gauge label={say.patience} share={status.patience} />
        </div>
        <Hint>{status.pushed && say.pushed}</Hint>
      </div>
      <Section title={say.lastCue}>
        <blockquote>{why || say.noCue}</blockquote>
      </Section>
      <Charts />
    </>
  )
}
