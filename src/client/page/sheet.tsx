/** The fields of a character's form, which is the same for a new character and a saved one. */
import { type ReactNode, useState } from 'react'
import { literal } from '../../base/literal.js'
import { ANY_COMMA, LANGUAGE_NAMES } from '../../language/browser.js'
import type { Answer } from '../call.js'
import { words } from '../language.js'
import { type Bound, bind, Checkbox, Control, Field, joined } from './forms.js'
import { Button, Hint, QuietButton, Warning } from './parts.js'

export type Sheet = Answer<'page.openCharacter'>['sheet']
type Day = NonNullable<Sheet['routine']['workday']>
type Doing = NonNullable<Day['sleep']>['doing']

/** A card's lore can have thousands of entries. */
const PAGE = 20

const orEmpty = <T extends object>(bound: Bound<T | undefined>): Bound<T> => ({
  ...bound,
  value: bound.value ?? ({} as T),
})

/** For a field that may be left out, but not empty. */
const optional = (bound: Bound<string | undefined>): Bound<string | undefined> => ({
  ...bound,
  set: (text) => bound.set(text || undefined),
})

const asLines = ({ value = [], set, path }: Bound<Doing>): Bound<string> => ({
  path,
  value: [value].flat().join('\n'),
  set: (text) => set(!text.trim() ? undefined : text.includes('\n') ? text.split('\n') : text),
})

const Tick = ({ label, bound }: { label: string; bound: Bound<boolean | undefined> }): ReactNode => (
  <Checkbox checked={bound.value ?? false} onChange={() => bound.set(!bound.value)}>
    {label}
  </Checkbox>
)

function Fold(props: { title: string; path?: string; count?: number; open?: boolean; children: ReactNode }): ReactNode {
  const { title, path, count, open, children } = props
  return (
    <details className="mp-fold" open={open} data-path={path} data-label={title}>
      <summary>{count === undefined ? title : `${title} · ${count}`}</summary>
      <div className="mp-stack">{children}</div>
    </details>
  )
}

/** A slot that is left blank keeps the neutral routine's. */
function DayFold({ title, bound, open }: { title: string; bound: Bound<Day | undefined>; open?: boolean }): ReactNode {
  const say = words().maker
  const rows = (Object.entries(say.slots) as [keyof Day, string][]).map(([id, name]) => {
    const slot = orEmpty(bind(orEmpty(bound), id))
    return (
      <div key={id} className="mp-slot">
        <span className="mp-hint">{name}</span>
        <Control aria-label={say.timeOf(name)} placeholder="--:--" bound={optional(bind(slot, 'at'))} />
        <Control
          rows={1}
          aria-label={say.doingAt(name)}
          placeholder={say.asUsual}
          bound={asLines(bind(slot, 'doing'))}
        />
        <Control aria-label={say.presenceAt(name)} placeholder={say.presence} bound={bind(slot, 'presence')} />
      </div>
    )
  })
  return (
    <Fold title={title} path={bound.path} open={open}>
      <Hint>{say.dayHint}</Hint>
      {rows}
    </Fold>
  )
}

interface ListProps<T> {
  title: string
  bound: Bound<readonly T[]>
  /** The item that is added. Without it, none can be. */
  blank?: T
  children(item: Bound<T>): ReactNode
}

function ListFold<T>({ title, bound, blank, children: fields }: ListProps<T>): ReactNode {
  const { value: items, set, path } = bound
  const [wanted, setFirst] = useState(0)
  const say = words().maker
  if (!blank && items.length === 0) return null

  const firsts = [...items.keys()].filter((index) => index % PAGE === 0)
  const first = firsts.findLast((index) => index <= wanted) ?? 0
  const pages = Object.fromEntries(firsts.map((at) => [at, `${at + 1}–${Math.min(at + PAGE, items.length)}`]))
  const row = (index: number) => (
    <div key={index} className="mp-stack mp-item" data-path={`${path}.${index}`} data-label={say.item(index + 1)}>
      <div className="mp-row">
        <span className="mp-hint">{say.item(index + 1)}</span>
        <QuietButton label={words().page.drop} onClick={() => set(items.toSpliced(index, 1))} />
      </div>
      {fields(bind(bound, index))}
    </div>
  )
  function add(item: T): void {
    set([...items, item])
    setFirst(items.length)
  }
  return (
    <Fold title={title} path={path} count={items.length}>
      {firsts.length > 1 && (
        <Field label={say.shown} options={pages} bound={{ value: String(first), set: (at) => setFirst(Number(at)) }} />
      )}
      {[...items.keys()].slice(first, first + PAGE).map(row)}
      {blank && <Button label={say.addRow} onClick={() => add(blank)} />}
    </Fold>
  )
}

function Lists({ form }: { form: Bound<Sheet> }): ReactNode {
  const say = words().maker
  const { name } = words().page
  const life = bind(form, 'life')
  const listed = (bound: Bound<readonly string[]>) => joined(bound, say.comma, ANY_COMMA)
  return (
    <>
      <ListFold title={say.people} bound={bind(form, 'lore')} blank={{ keys: [], content: '' }}>
        {(entry) => (
          <>
            <Field label={say.keys} bound={listed(bind(entry, 'keys'))} />
            <Field label={say.about} rows={2} bound={bind(entry, 'content')} />
            <Tick label={say.constant} bound={bind(entry, 'constant')} />
          </>
        )}
      </ListFold>
      <ListFold title={say.emotions} bound={bind(form, 'emotions')}>
        {(emotion) => (
          <>
            <Field label={name} bound={bind(emotion, 'name')} />
            <Field label={say.stages} rows={3} bound={joined(bind(emotion, 'stages'))} />
            <Field label={say.triggers} bound={listed(bind(emotion, 'words'))} />
          </>
        )}
      </ListFold>
      <ListFold title={say.errands} bound={bind(form, 'errands')}>
        {(errand) => (
          <div className="mp-grid">
            <Field label={say.errandWhy} bound={bind(errand, 'why')} />
            <Field label={say.errandBack} bound={bind(errand, 'back')} />
            <Field label={say.presence} bound={bind(errand, 'presence')} />
          </div>
        )}
      </ListFold>
      <ListFold title={say.moments} bound={bind(life, 'moments')} blank={{ slots: ['evening'], items: [] }}>
        {(moments) => (
          <>
            <Hint>{moments.value.slots.map((slot) => say.slots[slot]).join(' · ')}</Hint>
            <Field label={say.moment} rows={3} bound={joined(bind(moments, 'items'))} />
          </>
        )}
      </ListFold>
      <ListFold title={say.stories} bound={bind(life, 'stories')} blank={{ title: '', keys: [], beats: [] }}>
        {(story) => (
          <>
            <Field label={name} bound={bind(story, 'title')} />
            <Field label={say.beats} rows={5} bound={joined(bind(story, 'beats'))} />
          </>
        )}
      </ListFold>
    </>
  )
}

/** Offers to put a new name wherever the texts about the character still have the old one. */
function Rename({ form: { value: sheet, set }, from }: { form: Bound<Sheet>; from: string }): ReactNode {
  const name = sheet.name.trim()
  // One name may hold the other, so the longer is tried first. Neither matches inside an English word.
  const either = [from, name].sort((a, b) => b.length - a.length).map(literal)
  const pattern = new RegExp(`(?<![A-Za-z])(?:${either.join('|')})(?![A-Za-z])`, 'g')
  const changes = (['prose', 'description', 'greeting'] as const)
    .map((field) => [field, sheet[field]?.replace(pattern, () => name)] as const)
    .filter(([field, text]) => text !== sheet[field])
  if (!name || changes.length === 0) return null
  const say = words().maker
  return (
    <Warning>
      {say.oldName(from)}{' '}
      <Button label={say.rename(name)} onClick={() => set({ ...sheet, ...Object.fromEntries(changes) })} />
    </Warning>
  )
}

/** `firstName` is the name that the character had when the form opened. */
export function SheetFields(props: { form: Bound<Sheet>; firstName?: string; isNew: boolean }): ReactNode {
  const { form, firstName, isNew } = props
  const say = words().maker
  const [routine, relationship] = [bind(form, 'routine'), bind(form, 'relationship')]
  const { daysOff, holiday } = routine.value
  return (
    <>
      <div className="mp-grid mp-identity">
        <Field label={words().page.name} bound={bind(form, 'name')} />
        <Field label={say.kind} options={say.kinds} bound={bind(relationship, 'kind')} />
        <Field label={say.start} options={say.starts} bound={bind(form, 'start')} />
        <Field label={say.language} options={LANGUAGE_NAMES} bound={bind(form, 'language')} />
      </div>
      {firstName && <Rename form={form} from={firstName} />}
      <Field label={say.description} bound={bind(form, 'description')} />
      <Field label={say.role} bound={optional(bind(relationship, 'role'))} />
      <Field label={say.prose} rows={12} bound={bind(form, 'prose')} />
      <Hint>{say.proseHint}</Hint>
      <Field label={say.greeting} rows={2} bound={optional(bind(form, 'greeting'))} />
      <Tick label={say.daysOff} bound={bind(routine, 'daysOff')} />
      <DayFold title={say.workday} bound={bind(routine, 'workday')} open={isNew} />
      {daysOff && <DayFold title={say.dayOff} bound={bind(routine, 'weekend')} />}
      {daysOff && holiday && <DayFold title={say.holiday} bound={bind(routine, 'holiday')} />}
      <Lists form={form} />
    </>
  )
}
