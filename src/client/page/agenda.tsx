/** The Agenda tab: reminders, her promises, the user's big days and times to keep quiet. */
import { type ReactNode, useState } from 'react'
import { type Answer, call, type Payload } from '../call.js'
import { weekdayName, words, zoneNames } from '../language.js'
import { Calendar } from './calendar.js'
import { AddButton, type Bound, bind, Checkbox, EditableRow, type EditorProps, Field, Form } from './forms.js'
import { type Receipt, receiptFor, useAction, useCharacter, useQuery, useReceipt } from './hooks.js'
import { both, Confirm, Empty, Hint, Outcome, QuietButton, Row, Section, usePopup, Warning } from './parts.js'

type Item = Answer<'page.agenda'>['items'][number]
type ReminderForm = ReturnType<typeof formOf>

const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU']
const WEEKLY = /^FREQ=WEEKLY;BYDAY=([A-Z,]+)$/
/** Of the firings that were or were not confirmed. */
const HISTORY_SHOWN = 4

/** `repeat` is a rule, or `weekly` to use `days`, or `other` to use `rrule`. */
function formOf({ text = '', start = [''], rrule = '', end = '', zone = '', again = 0 }: Partial<Item> = {}) {
  const days = WEEKLY.exec(rrule)?.[1]?.split(',') ?? []
  const repeat = days.length > 0 ? 'weekly' : rrule
  return { text, start, repeat, days, rrule, until: end.slice(0, 10), zone, again: String(again) }
}

function reminderOf(form: ReminderForm, item?: Item): Payload<'page.saveReminder'>['reminder'] {
  const { text, repeat, until } = form
  const start = form.start.filter(Boolean)
  if (item?.kind === 'day') return { text, start }
  const days = WEEKDAYS.filter((day) => form.days.includes(day))
  const weekly = `FREQ=WEEKLY${days.length > 0 ? `;BYDAY=${days}` : ''}`
  const rrule = (repeat === 'weekly' ? weekly : repeat === 'other' ? form.rrule : repeat) || undefined
  // The field holds only a date, so an unchanged end keeps its hour.
  const end = repeat && until ? (item?.end?.startsWith(until) ? item.end : until) : undefined
  return { text, start, rrule, until: end, zone: form.zone || undefined, again: Number(form.again) || undefined }
}

function Weekdays({ value: days, set }: Bound<string[]>): ReactNode {
  const toggle = (day: string) => () => set(days.includes(day) ? days.filter((each) => each !== day) : [...days, day])
  return (
    <div className="mp-weekdays">
      {WEEKDAYS.map((day, index) => (
        <Checkbox key={day} checked={days.includes(day)} onChange={toggle(day)}>
          {weekdayName(index)}
        </Checkbox>
      ))}
    </div>
  )
}

/** The choices include the item's own rule, interval and zone, which may be none of the usual ones. */
function RepeatFields({ form, item }: { form: Bound<ReminderForm>; item?: Item }): ReactNode {
  const say = words().agenda
  const { repeat } = form.value
  const { repeat: ownRule, zone: ownZone } = formOf(item)
  const repeats = ownRule in say.repeats ? say.repeats : { [ownRule]: item?.when ?? '', ...say.repeats }
  const intervals = [0, 5, 10, 30, item?.again ?? 0].map((gap) => [gap, gap ? say.againEvery(gap) : say.neverAgain])
  const zones = { '': say.ownZone, ...(ownZone && { [ownZone]: ownZone }), ...zoneNames() }
  return (
    <>
      <div className="mp-grid">
        <Field label={say.repeat} options={repeats} bound={bind(form, 'repeat')} />
        {repeat && <Field label={say.until} type="date" bound={bind(form, 'until')} />}
      </div>
      {repeat === 'weekly' && <Weekdays {...bind(form, 'days')} />}
      {repeat === 'other' && (
        <Field label={say.rrule} required placeholder="FREQ=MONTHLY;BYDAY=2TU" bound={bind(form, 'rrule')} />
      )}
      <div className="mp-grid mp-starts">
        <Field label={say.again} options={Object.fromEntries(intervals)} bound={bind(form, 'again')} />
        <Field label={say.zone} options={zones} bound={bind(form, 'zone')} />
      </div>
    </>
  )
}

function ReminderFields({ form, item }: { form: Bound<ReminderForm>; item?: Item }): ReactNode {
  const say = words().agenda
  const starts = bind(form, 'start')
  const startFields = starts.value.map((_, index) => {
    const label = index === 0 ? say.start : say.furtherStart
    return <Field key={index} label={label} type="datetime-local" required={index === 0} bound={bind(starts, index)} />
  })
  const canRepeat = item?.kind !== 'day'
  return (
    <>
      <Field label={say.text} required bound={bind(form, 'text')} />
      <div className="mp-grid mp-starts">{startFields}</div>
      {canRepeat && <QuietButton label={say.addStart} onClick={() => starts.set([...starts.value, ''])} />}
      {canRepeat && <RepeatFields form={form} item={item} />}
    </>
  )
}

function ItemRow({ item, editor }: { item: Item; editor: EditorProps<ReminderForm> }): ReactNode {
  const { id, text, label, when, paused, next, history, source } = item
  const { role, name } = useCharacter()
  const action = useAction()
  const say = words().agenda
  const skip = ({ from, to }: Record<string, string>) =>
    call('page.changeFirings', { role, id, op: 'skip', from, to: to || undefined })
  const skipForm = usePopup(
    <Form action={action} save={skip} saveLabel={say.skip}>
      <div className="mp-grid">
        <Field label={say.skipFrom} name="from" type="date" required />
        <Field label={say.skipTo} name="to" type="date" />
      </div>
    </Form>,
  )
  const remove = () => call('page.removeFromAgenda', { role, id })
  const removal = <Confirm question={say.removeQuestion(text, name)} act={remove} />
  const summary = (
    <>
      <p className="mp-text">{text}</p>
      <Hint>
        <span className="mp-badge">{label}</span> {when}
      </Hint>
      <Hint>{next && say.next + next}</Hint>
      <Hint>{history?.slice(-HISTORY_SHOWN).join(' · ')}</Hint>
      <Hint>{source && words().page.youSaid + source}</Hint>
    </>
  )
  if (item.kind === 'quiet' || item.kind === 'worry') return <Row removal={removal}>{summary}</Row>

  const togglePause = action.click(() => call('page.changeFirings', { role, id, op: paused ? 'resume' : 'pause' }))
  const buttons = both(
    next && <QuietButton label={say.skipDays} onClick={skipForm.open} />,
    (next || paused) && <QuietButton label={paused ? say.resume : say.pause} onClick={togglePause} />,
  )
  return (
    <EditableRow {...editor} buttons={buttons} removal={removal} below={both(skipForm.popup, <Outcome {...action} />)}>
      {summary}
    </EditableRow>
  )
}

export function Agenda(): ReactNode {
  const { role, name } = useCharacter()
  const { answer, error } = useQuery('page.agenda', {})
  // An editor closes when it is saved, so its receipt is shown above the list.
  const [saved, setSaved] = useState<Receipt<string>>()
  const receipt = useReceipt(saved)
  if (!answer) return <Outcome error={error} />

  const { items, caveat, proactive } = answer
  const say = words().agenda
  const editorOf = (item?: Item): EditorProps<ReminderForm> => ({
    name: `agenda/${item?.id ?? 'new'}`,
    version: item && JSON.stringify([item.text, item.start, item.rrule, item.end, item.zone, item.again]),
    initial: formOf(item),
    fields: (form) => <ReminderFields form={form} item={item} />,
    save: async (form) =>
      setSaved(receiptFor(await call('page.saveReminder', { role, id: item?.id, reminder: reminderOf(form, item) }))),
  })
  const rows = items.map((item) => <ItemRow key={item.id} item={item} editor={editorOf(item)} />)
  return (
    <>
      <Section title={say.title} hint={say.hint}>
        <AddButton label={say.add} {...editorOf()} />
        <Outcome done={receipt} />
        <ul className="mp-agenda">{rows}</ul>
        <Empty>{items.length === 0 && say.empty}</Empty>
        <Hint>{!proactive && items.some(({ kind }) => kind === 'day') && say.bigDayHint(name)}</Hint>
        <Warning>{caveat}</Warning>
      </Section>
      {items.length > 0 && <Calendar />}
    </>
  )
}
