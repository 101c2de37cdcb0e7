/** The calendar of the coming weeks, in which one firing of a reminder is confirmed, moved or skipped. */
import { type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { formatDate, weekdayName, words } from '../language.js'
import { Field, Form } from './forms.js'
import { type Action, useAction, useCharacter, useQuery } from './hooks.js'
import { Hint, List, Outcome, QuietButton, Row, Section, usePopup } from './parts.js'

type Day = Answer<'page.calendar'>['days'][number]

const SHOWN_IN_CELL = 2

export const Weekdays = (): ReactNode => [0, 1, 2, 3, 4, 5, 6].map((day) => <Hint key={day}>{weekdayName(day)}</Hint>)

function Firing({ action, ...firing }: Day['occurrences'][number] & { action: Action }): ReactNode {
  const { id, kind, text, clock, stamp: from, state, repeats } = firing
  const { role } = useCharacter()
  const say = words().agenda
  const moveForm = usePopup(
    <Form action={action} save={({ to = '' }) => call('page.shiftFiring', { role, id, from, to })}>
      <Field label={say.moveTo} name="to" type="datetime-local" required defaultValue={from} />
    </Form>,
  )
  const change = (op: 'skip' | 'resume' | 'done') =>
    action.click(() => call('page.changeFirings', { role, id, op, from }))
  const isPending = kind !== 'day' && (state === 'coming' || state === 'past')
  const buttons = (
    <>
      {isPending && <QuietButton label={say.confirm} onClick={change('done')} />}
      {isPending && <QuietButton label={say.move} onClick={moveForm.open} />}
      {isPending && repeats && state === 'coming' && <QuietButton label={say.skip} onClick={change('skip')} />}
      {(state === 'skipped' || state === 'moved') && <QuietButton label={say.restore} onClick={change('resume')} />}
    </>
  )
  return (
    <Row wraps buttons={buttons} below={moveForm.popup}>
      <p data-state={state}>
        {clock} {text} {state !== 'coming' && <span className="mp-badge mp-muted">{say.states[state]}</span>}
      </p>
    </Row>
  )
}

export function Calendar(): ReactNode {
  const [page, setPage] = useState(0)
  const [pickedDate, pick] = useState<string>()
  const action = useAction()
  const { answer, error } = useQuery('page.calendar', { page })
  if (!answer) return <Outcome error={error} />

  const { today, days } = answer
  const say = words().agenda
  const picked = days.find(({ date }) => date === pickedDate) ?? days.find(({ date }) => date >= today)
  const [first = today, last = today] = [days[0]?.date, days.at(-1)?.date]
  const year = last.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric'

  function cell({ date, occurrences }: Day): ReactNode {
    const active = occurrences.filter(({ state }) => !['skipped', 'moved', 'paused'].includes(state))
    return (
      <button
        key={date}
        type="button"
        disabled={date < today}
        aria-label={formatDate(date)}
        aria-pressed={date === picked?.date}
        aria-current={date === today ? 'date' : undefined}
        onClick={() => pick(date)}
      >
        <b>{date.endsWith('-01') ? formatDate(date, {}) : Number(date.slice(8))}</b>
        {active.slice(0, SHOWN_IN_CELL).map(({ id, at, text, kind }) => (
          <span key={`${id}@${at}`} data-kind={kind}>
            {text}
          </span>
        ))}
        {active.length > SHOWN_IN_CELL && <i>+{active.length - SHOWN_IN_CELL}</i>}
      </button>
    )
  }
  return (
    <Section title={say.calendar}>
      <Outcome error={error} />
      <div className="mp-row">
        <Hint>{`${formatDate(first, {})} – ${formatDate(last, { year })}`}</Hint>
        <div className="mp-buttons">
          <QuietButton label={say.earlier} disabled={page === 0} onClick={() => setPage(page - 1)} />
          <QuietButton label={say.later} onClick={() => setPage(page + 1)} />
        </div>
      </div>
      <div className="mp-calendar">
        <Weekdays />
        {days.map(cell)}
      </div>
      {picked && (
        <div>
          <Hint>{formatDate(picked.date) + (picked.occurrences.length > 0 ? '' : say.emptyDay)}</Hint>
          <List
            of={picked.occurrences}
            row={(one) => <Firing key={`${one.id}@${one.at}`} {...one} action={action} />}
          />
        </div>
      )}
      <Outcome {...action} />
    </Section>
  )
}
