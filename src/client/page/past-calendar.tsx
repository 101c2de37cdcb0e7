/** The calendar of past months, in which a day with talk opens what was said. */
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { weekdayOf } from '../../base/time.js'
import { formatDate, formatMonth, words } from '../language.js'
import { Weekdays } from './calendar.js'
import { Control } from './forms.js'
import { useDraft, useQuery } from './hooks.js'
import { Empty, Outcome, QuietButton, Section } from './parts.js'
import { Conversations, SELDOM } from './past.js'

export function PastCalendar(): ReactNode {
  const asked = useDraft<string>('month')
  const picked = useDraft<string>('day')
  const { answer, error } = useQuery('page.month', { date: asked.value && `${asked.value}-01` }, SELDOM)
  const day = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (picked.value) day.current?.scrollIntoView({ block: 'center' })
  }, [picked.value])
  const say = words().memories
  if (!answer) return <Outcome error={error} />
  const { today, days, first, last = today, earlier, later } = answer
  if (!first) return <Empty>{say.noTalk}</Empty>

  const [year, month] = (asked.value ?? answer.month).split('-')
  const [from = 0, ...ends] = [first, last, today].map((end) => Number.parseInt(end, 10))
  const years = Array.from({ length: Math.max(...ends) - from + 1 }, (_, index) => `${from + index}`)
  const months = Array.from({ length: 12 }, (_, index) => `${index + 1}`)
  const monthIn = (inYear: unknown, number: unknown): string => `${inYear}-${String(number).padStart(2, '0')}`
  const select = (part: 'year' | 'month', value: unknown, all: string[], toMonth: (value: unknown) => string) => (
    <Control
      aria-label={say.months[part]}
      options={Object.fromEntries(all.map((each) => [each, formatMonth(toMonth(each), part)]))}
      bound={{ value: Number(value), set: (chosen) => asked.set(toMonth(chosen)) }}
    />
  )
  const step = (arrow: string, label: string, target?: string) => (
    <QuietButton label={arrow} aria-label={label} title={label} disabled={!target} onClick={() => asked.set(target)} />
  )
  const cell = ({ date, hasTalk }: (typeof days)[number]) => (
    <button
      key={date}
      type="button"
      style={{ gridColumn: weekdayOf(date) || 7 }}
      disabled={!hasTalk}
      aria-label={formatDate(date)}
      aria-pressed={date === picked.value}
      aria-current={date === today ? 'date' : undefined}
      onClick={() => picked.set(date)}
    >
      <b>{Number(date.slice(8))}</b>
    </button>
  )
  return (
    <>
      <Section title={say.byDate}>
        <Outcome error={error} />
        <div className="mp-pager">
          {step('‹', say.months.earlier, earlier)}
          {select('year', year, years, (chosen) => monthIn(chosen, month))}
          {select('month', month, months, (chosen) => monthIn(year, chosen))}
          {step('›', say.months.later, later)}
        </div>
        <div className="mp-calendar mp-month">
          <Weekdays />
          {days.map(cell)}
        </div>
      </Section>
      <div ref={day} />
      {picked.value?.startsWith(answer.month) && (
        <div className="mp-picked">
          <Conversations query={picked.value} />
        </div>
      )}
    </>
  )
}
