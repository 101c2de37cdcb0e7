/** The coming weeks, and changing one firing of a reminder. */
import { type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useAnswer, useCharacter } from './asking.js'
import { dateOf, shortDateOf } from './dates.js'
import { Button, InputField, Outcome, onEscape, Section, Submit, useOpener } from './parts.js'
import { weekdayName } from './reminder-form.js'

type Day = Answer<'page.calendar'>['days'][number]
type Occurrence = Day['occurrences'][number]
type Action = ReturnType<typeof useAction>

const IN_CELL = 2

const stateWords = (): Partial<Record<Occurrence['state'], string>> => ({
  skipped: t('跳过', 'Skipped'),
  paused: t('已暂停', 'Paused'),
  moved: t('改了时间', 'Moved'),
  past: t('已过', 'Past'),
  done: t('已确认', 'Confirmed'),
})

function Row({ occurrence, action }: { readonly occurrence: Occurrence; readonly action: Action }): ReactNode {
  const { id, kind, text, clock, stamp: from, state, repeats } = occurrence
  const { role } = useCharacter()
  const { opened, open, close } = useOpener<true>()
  const button = (op: 'skip' | 'resume' | 'done', label: string): ReactNode => (
    <Button
      look="quiet"
      onClick={({ detail }) => detail < 2 && action.run(() => call('page.changeFirings', { role, id, op, from }))}
    >
      {label}
    </Button>
  )
  const isOpen = kind !== 'day' && (state === 'coming' || state === 'past')
  const move = (form: HTMLFormElement) =>
    call('page.shiftFiring', { role, id, from, to: String(new FormData(form).get('to')) }).then((receipt) => {
      close()
      return receipt
    })
  return (
    <li className="mp-item">
      <div className="mp-row">
        <p data-state={state}>
          {clock} {text} {state !== 'coming' && <span className="mp-badge mp-other">{stateWords()[state]}</span>}
        </p>
        <div className="mp-buttons">
          {isOpen && button('done', t('做过了', 'Done'))}
          {isOpen && (
            <Button look="quiet" onClick={open(true)}>
              {t('改这一次', 'Move')}
            </Button>
          )}
          {isOpen && repeats && state === 'coming' && button('skip', t('跳过', 'Skip'))}
          {(state === 'skipped' || state === 'moved') && button('resume', t('照常提醒', 'Restore'))}
        </div>
      </div>
      {opened && (
        <form className="mp-editor" onKeyDown={onEscape(close)} onSubmit={action.submits(move)}>
          <InputField
            title={t('这一次改到', 'Move this one to')}
            name="to"
            type="datetime-local"
            required
            autoFocus
            defaultValue={from}
          />
          <div className="mp-buttons">
            <Submit>{t('保存', 'Save')}</Submit>
            <Button onClick={close}>{t('取消', 'Cancel')}</Button>
          </div>
        </form>
      )}
    </li>
  )
}

function Cell({ date, occurrences }: Day): ReactNode {
  const coming = occurrences.filter(({ state }) => !['skipped', 'moved', 'paused'].includes(state))
  return (
    <>
      <b>{date.endsWith('-01') ? shortDateOf(date) : Number(date.slice(8))}</b>
      {coming.slice(0, IN_CELL).map(({ id, at, text, kind }) => (
        <span key={`${id}@${at}`} data-kind={kind}>
          {text}
        </span>
      ))}
      {coming.length > IN_CELL && <i>+{coming.length - IN_CELL}</i>}
    </>
  )
}

export function Calendar(): ReactNode {
  const [page, setPage] = useState(0)
  const [picked, pick] = useState<string>()
  const action = useAction()
  const { answer, error } = useAnswer('page.calendar', { page })
  if (!answer) return <Outcome of={{ error }} />
  const { today, days } = answer
  const day = days.find(({ date }) => date === picked) ?? days.find(({ date }) => date >= today)
  const [first = today, last = today] = [days[0]?.date, days.at(-1)?.date]
  const year = last.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric'
  return (
    <Section title={t('接下来几周', 'The coming weeks')}>
      <Outcome of={{ error }} />
      <div className="mp-row">
        <p className="mp-hint">{`${shortDateOf(first)} – ${shortDateOf(last, { year })}`}</p>
        <div className="mp-buttons">
          <Button look="quiet" disabled={page === 0} onClick={() => setPage(page - 1)}>
            {t('往前', 'Earlier')}
          </Button>
          <Button look="quiet" onClick={() => setPage(page + 1)}>
            {t('往后', 'Later')}
          </Button>
        </div>
      </div>
      <div className="mp-calendar">
        {days.slice(0, 7).map(({ date }, place) => (
          <p key={`heading ${date}`} className="mp-hint">
            {weekdayName(place)}
          </p>
        ))}
        {days.map((each) => (
          <button
            key={each.date}
            type="button"
            disabled={each.date < today}
            aria-label={dateOf(each.date)}
            aria-pressed={each === day}
            aria-current={each.date === today ? 'date' : undefined}
            onClick={() => pick(each.date)}
          >
            <Cell {...each} />
          </button>
        ))}
      </div>
      {day && (
        <div>
          <p className="mp-hint">
            {dateOf(day.date) + (day.occurrences.length > 0 ? '' : t('：没有安排', ': nothing'))}
          </p>
          <ul>
            {day.occurrences.map((each) => (
              <Row key={`${each.id}@${each.at}`} occurrence={each} action={action} />
            ))}
          </ul>
        </div>
      )}
      <Outcome of={action} />
    </Section>
  )
}
