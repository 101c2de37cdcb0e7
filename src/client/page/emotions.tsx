/** The Emotions tab: her axes, and a sentence to try them with. */
import type { ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { words } from '../language.js'
import { Restore } from './character.js'
import { type Axes, axisNames, Entries, Moves, shownPattern } from './entries.js'
import { AddButton, type Bound, bind, EditableRow, Field, joined, nonBlank } from './forms.js'
import { useCharacter, useDraft, useQuery } from './hooks.js'
import { Confirm, Hint, List, Outcome, Section } from './parts.js'

type Axis = Answer<'page.emotions'>['axes'][number]

/** The levels of the stages after the first, which is for a level too low to show. */
const BANDS = ['30–59', '60–89', '90–100']
const NEW_NUMBERS = { value: 0, decay: 1, rate: 0, floor: 0, ceil: 100 }
const NEW_AXIS: Axis = { key: '', zh: '', tag: '', polarity: 'pos', stages: [], tags: [], ...NEW_NUMBERS }

/** A new axis takes its name as its key. */
const axisOf = (form: Axis): Axis => ({
  ...form,
  key: form.key || form.zh.trim().replace(/\s+/g, '_'),
  stages: Array.from({ length: BANDS.length + 1 }, (_, index) => form.stages[index] ?? ''),
  tags: nonBlank(form.tags),
})

function axisFields(form: Bound<Axis>): ReactNode {
  const say = words().emotions
  const numbers = (Object.keys(NEW_NUMBERS) as (keyof typeof NEW_NUMBERS)[]).map((key) => {
    const min = key === 'rate' ? -100 : 0
    return <Field key={key} label={say.numbers[key]} type="number" min={min} max={100} bound={bind(form, key)} />
  })
  const stages = BANDS.map((band, index) => (
    <Field key={band} label={say.stage(band)} bound={bind(bind(form, 'stages'), index + 1)} />
  ))
  return (
    <>
      <div className="mp-grid">
        <Field label={words().page.name} required name="key" bound={bind(form, 'zh')} />
        <Field label={say.polarity} options={say.polarities} bound={bind(form, 'polarity')} />
        <Field label={say.tag} bound={bind(form, 'tag')} />
      </div>
      <div className="mp-grid mp-narrow">{numbers}</div>
      <div className="mp-grid">{stages}</div>
      <Field label={say.tags} rows={2} bound={joined(bind(form, 'tags'))} />
    </>
  )
}

function AxisRow({ axis }: { axis: Axis }): ReactNode {
  const { role, now } = useCharacter()
  const { key, zh: name } = axis
  const level = now.status.emotions[key] ?? 0
  const remove = () => call('page.editAxis', { role, axis: { key, remove: true } })
  return (
    <EditableRow
      name={`axis/${key}`}
      version={JSON.stringify(axis)}
      initial={axis}
      fields={axisFields}
      save={(form) => call('page.editAxis', { role, axis: axisOf(form), was: axis })}
      removal={<Confirm question={words().emotions.removeAxis(name)} act={remove} />}
    >
      <p className="mp-axis" data-polarity={axis.polarity}>
        <span>{name}</span>
        <progress aria-label={name} max={100} value={level} />
        <b>{Math.round(level)}</b>
        <span className="mp-hint">{words().emotions.restsAt(axis.value)}</span>
      </p>
    </EditableRow>
  )
}

function Trial({ axes }: { axes: Axes }): ReactNode {
  const draft = useDraft<string>('trial')
  const { answer, error } = useQuery('page.try', draft.value?.trim() ? { text: draft.value } : undefined)
  const say = words().emotions
  const isUnmoved = answer?.moves.length === 0
  return (
    <div className="mp-card">
      <Field label={say.trial} placeholder={say.trialExample} bound={draft} />
      <Outcome error={error} />
      {answer && (
        <div className="mp-stack" role="status">
          <p className="mp-chips">
            {answer.moves.map(({ axis, from, to }) => (
              <span key={axis} className="mp-move" data-up={to > from}>
                {axisNames(axes)[axis] ?? axis} {from} → {to}
              </span>
            ))}
            {isUnmoved && say.nothingMoves}
          </p>
          <Hint>{isUnmoved ? answer.held && say.unmovedBecause[answer.held] : answer.working && say.onlyInTalk}</Hint>
          {answer.rules.map((rule) => (
            <Hint key={JSON.stringify(rule)}>
              {say.matches} {shownPattern(rule.pattern)} <Moves axes={axes} moves={rule.deltas} />
            </Hint>
          ))}
        </div>
      )}
    </div>
  )
}

export function Emotions(): ReactNode {
  const { role } = useCharacter()
  const { answer: definitions, error } = useQuery('page.emotions', {})
  if (!definitions) return <Outcome error={error} />

  const say = words().emotions
  const add = (form: Axis) => call('page.addAxis', { role, axis: axisOf(form) })
  return (
    <>
      <Trial axes={definitions.axes} />
      <Section title={say.axes} hint={say.axesHint}>
        <List of={definitions.axes} row={(axis) => <AxisRow key={axis.key} axis={axis} />} />
        <AddButton name="new axis" label={say.addAxis} initial={NEW_AXIS} fields={axisFields} save={add} />
      </Section>
      {definitions.axes.length > 0 && <Entries definitions={definitions} />}
      <Restore part="emotions" />
    </>
  )
}
