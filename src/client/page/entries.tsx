/** The lists of the Emotions tab that say what moves the axes and what they add up to: rules, links, combos, events. */
import { type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { words } from '../language.js'
import { AddButton, type Bound, bind, Checkbox, Control, EditableRow, Field, Repeated } from './forms.js'
import { useCharacter, useDraftNames } from './hooks.js'
import { both, Confirm, Hint, Section } from './parts.js'

type Definitions = Answer<'page.emotions'>
export type Axes = Definitions['axes']
type Part = Exclude<keyof Definitions, 'axes'>
type MoveList = Definitions['rules'][number]['deltas']
type Amount = readonly [axis: string, amount: number]

export const axisNames = (axes: Axes): Record<string, string> =>
  Object.fromEntries(axes.map(({ key, zh }) => [key, zh]))

export const Moves = ({ axes, moves }: { axes: Axes; moves: MoveList }): ReactNode => (
  <span className="mp-chips">
    {moves.map(({ axis, delta }, index) => (
      <span key={index} className="mp-move" data-up={delta > 0}>
        {`${axisNames(axes)[axis] ?? axis} ${delta < 0 ? '−' : '+'}${Math.abs(delta)}`}
      </span>
    ))}
  </span>
)

interface AmountsProps {
  axes: Axes
  legend: string
  bound: Bound<readonly Amount[]>
  fewest: number
  /** The amount of a row that is added. */
  usual?: number
}

/** Rows of an axis and a number. */
function Amounts({ axes, legend, bound, fewest, usual = 0 }: AmountsProps): ReactNode {
  const say = words().emotions
  const unused = axes.find(({ key }) => bound.value.every(([axis]) => axis !== key)) ?? axes[0]
  const row = (amount: Bound<Amount>) => (
    <>
      <Control aria-label={say.axis} options={axisNames(axes)} bound={bind(amount, 0)} />
      <Control aria-label={say.amount} type="number" min={-100} max={100} bound={bind(amount, 1)} />
    </>
  )
  const add = { label: say.addAmount, item: [unused?.key ?? '', usual] as const }
  return (
    <fieldset className="mp-stack" data-path={bound.path} data-label={legend}>
      <legend>{legend}</legend>
      <Repeated bound={bound} row={row} fewest={fewest} add={add} />
    </fieldset>
  )
}

const SYNTAX = /[\\^$.*+?()[\]{}]/g
const patternFor = (typed: string): string => typed.replace(SYNTAX, '\\$&')
const unescaped = (pattern: string): string => pattern.replace(/\\(.)/g, '$1')
/** Whether it is only a choice of words. */
const isPlain = (pattern: string): boolean => patternFor(unescaped(pattern)) === pattern
export const shownPattern = (pattern: string): string => (isPlain(pattern) ? unescaped(pattern) : pattern)

/** Words are taken as typed, such as `C++`, unless the user says that they are a regular expression. */
function PatternField({ bound }: { bound: Bound<string> }): ReactNode {
  const say = words().emotions
  const [isRegex, setRegex] = useState(!isPlain(bound.value))
  const shown = isRegex ? bound.value : unescaped(bound.value)
  const set = (typed: string, asRegex = isRegex) => bound.set(asRegex ? typed : patternFor(typed))
  function toggle(): void {
    setRegex(!isRegex)
    set(shown, !isRegex)
  }
  return both(
    <Field label={say.pattern} required placeholder={say.patternExample} bound={{ ...bound, value: shown, set }} />,
    <Checkbox checked={isRegex} onChange={toggle}>
      {say.isRegex}
    </Checkbox>,
  )
}

interface EntryListProps<P extends Part, Entry = Definitions[P][number]> {
  part: P
  definitions: Definitions
  /** What the form for a new entry starts with. */
  blank: Entry
  show(entry: Entry): ReactNode
  fields(form: Bound<Entry>, initial: Entry): ReactNode
}

function EntryList<P extends Part>({ part, definitions, blank, show, fields }: EntryListProps<P>): ReactNode {
  const { role } = useCharacter()
  const { title, hint, add } = words().emotions[part]
  const edit = (was?: object, now?: object) => call('page.editEntry', { role, part, was, now })
  // Entries have no ids. A key is the entry and its number among equal ones, so that an open editor stays with its own.
  const stored = definitions[part]
    .map((entry) => JSON.stringify(entry))
    .map((json, index, all) => `[${json},${all.slice(0, index).filter((other) => other === json).length}]`)
  // An entry that was changed elsewhere has a new key. Its old row stays while it is edited, and is saved as a new entry.
  const rows = [...new Set([...stored, ...useDraftNames(`${part}/`)])].map((key) => {
    const [entry] = JSON.parse(key) as [typeof blank]
    const exists = stored.includes(key)
    return (
      <EditableRow
        key={key}
        name={`${part}/${key}`}
        version={String(exists)}
        initial={entry}
        fields={(form) => fields(form, entry)}
        save={(form) => edit(exists ? entry : undefined, form)}
        removal={<Confirm question={words().emotions.removeEntry} act={() => edit(entry)} />}
      >
        {show(entry)}
      </EditableRow>
    )
  })
  const save = (form: typeof blank) => edit(undefined, form)
  return (
    <Section title={title} hint={hint}>
      <ul>{rows}</ul>
      <AddButton name={`new ${part}`} label={add} initial={blank} fields={(form) => fields(form, blank)} save={save} />
    </Section>
  )
}

export function Entries({ definitions }: { definitions: Definitions }): ReactNode {
  const { axes } = definitions
  const say = words().emotions
  const names = axisNames(axes)
  const [first = '', second = first] = axes.map(({ key }) => key)
  const deltas = [{ axis: first, delta: 10 }]
  const showMoves = (cause: string, moves: MoveList) =>
    both(<p className="mp-text">{cause}</p>, <Moves axes={axes} moves={moves} />)
  function moveFields({ value, set, path }: Bound<MoveList>, initial: MoveList): ReactNode {
    const bound: Bound<readonly Amount[]> = {
      path,
      value: value.map(({ axis, delta }) => [axis, delta]),
      set: (amounts) => set(amounts.map(([axis, delta]) => ({ axis, delta }))),
    }
    return <Amounts axes={axes} legend={say.movesBy} bound={bound} fewest={1} usual={initial[0]?.delta} />
  }
  return (
    <>
      <EntryList
        part="rules"
        definitions={definitions}
        blank={{ pattern: '', deltas }}
        show={(rule) => showMoves(shownPattern(rule.pattern), rule.deltas)}
        fields={(form, initial) => (
          <>
            <PatternField bound={bind(form, 'pattern')} />
            {moveFields(bind(form, 'deltas'), initial.deltas)}
          </>
        )}
      />
      <EntryList
        part="links"
        definitions={definitions}
        blank={{ from: first, to: second, ratio: 0.5 }}
        show={({ from, to, ratio }) => (
          <p>
            {`${names[from] ?? from} ${ratio < 0 ? say.lowers : say.lifts} ${names[to] ?? to} `}
            <span className="mp-hint">× {Math.abs(ratio)}</span>
          </p>
        )}
        fields={(form) => (
          <div className="mp-grid">
            <Field label={say.linkFrom} options={names} bound={bind(form, 'from')} />
            <Field label={say.linkTo} options={names} bound={bind(form, 'to')} />
            <Field label={say.ratio} type="number" bound={bind(form, 'ratio')} />
          </div>
        )}
      />
      <EntryList
        part="combos"
        definitions={definitions}
        blank={{ text: '', when: [first, second].map((axis) => [axis, 45]) }}
        show={({ text, when }) => (
          <>
            <p className="mp-text">{text}</p>
            <Hint>{when.map(([axis, least]) => `${names[axis] ?? axis} ≥ ${least}`).join(' · ')}</Hint>
          </>
        )}
        fields={(form, { when }) => (
          <>
            <Field label={say.phrase} required bound={bind(form, 'text')} />
            <Amounts axes={axes} legend={say.thresholds} bound={bind(form, 'when')} fewest={2} usual={when[0]?.[1]} />
          </>
        )}
      />
      <EntryList
        part="events"
        definitions={definitions}
        blank={{ on: 'tool_ok', deltas }}
        show={(event) => showMoves(say.outcomes[event.on], event.deltas)}
        fields={(form, initial) => (
          <>
            <Field label={say.when} options={say.outcomes} bound={bind(form, 'on')} />
            {moveFields(bind(form, 'deltas'), initial.deltas)}
          </>
        )}
      />
    </>
  )
}
