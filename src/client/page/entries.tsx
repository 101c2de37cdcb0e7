/** What moves the axes and what they add up to: rules, tool events, links and combos. */
import { type ComponentProps, type ReactNode, useContext, useState } from 'react'
import type { EmotionDefs, Move } from '../../engine/index.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { useCharacter } from './asking.js'
import { Adder, Earlier, type Filled, Item } from './editor.js'
import { useKeptNames } from './kept.js'
import { Button, Field, InputField, Options, Section, SelectField } from './parts.js'

type Axes = EmotionDefs['axes']
type Part = Exclude<keyof EmotionDefs, 'axes'>
type Pair = readonly [axis: string, amount: number]

export const nameOf = (axes: Axes, key: string): string => axes.find((axis) => axis.key === key)?.zh ?? key

export const NumberInput = (props: ComponentProps<'input'>): ReactNode => (
  <input type="number" step="any" required {...props} />
)

/** Lists of definitions may repeat an entry, and an open editor must stay with its own when another goes. */
function keyed<T>(entries: readonly T[]): [key: string, entry: T][] {
  const written = entries.map((entry) => JSON.stringify(entry))
  return entries.map((entry, index) => [
    `[${written[index]},${written.slice(0, index).filter((other) => other === written[index]).length}]`,
    entry,
  ])
}

export const Moves = ({ axes, deltas }: { readonly axes: Axes; readonly deltas: readonly Move[] }): ReactNode => (
  <span className="mp-chips">
    {keyed(deltas).map(([key, { axis, delta }]) => (
      <span key={key} className="mp-move" data-up={delta > 0}>
        {nameOf(axes, axis)} {delta < 0 ? '−' : '+'}
        {Math.abs(delta)}
      </span>
    ))}
  </span>
)

const namesOf = (axes: Axes): Record<string, string> => Object.fromEntries(axes.map(({ key, zh }) => [key, zh]))

interface PairsProps {
  readonly axes: Axes
  readonly title: string
  readonly pairs: readonly Pair[]
  readonly fewest: number
}

/** Rows of an axis and a number, which `pairsIn` reads back. */
function Pairs({ axes, title, pairs, fewest }: PairsProps): ReactNode {
  const earlier = useContext(Earlier)
  const [rows, setRows] = useState((earlier ? pairsIn(earlier) : pairs).map((pair, id) => ({ id, pair })))
  const add = (): void => {
    const unused = axes.find(({ key }) => rows.every(({ pair }) => pair[0] !== key))
    setRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, pair: [unused?.key ?? '', pairs[0]?.[1] ?? 0] }])
  }
  return (
    <fieldset className="mp-stack">
      <legend>{title}</legend>
      {rows.map(({ id, pair: [axis, amount] }) => (
        <div key={id} className="mp-line">
          <select name="axis" aria-label={t('情绪', 'Axis')} defaultValue={axis}>
            <Options of={namesOf(axes)} />
          </select>
          <NumberInput name="amount" aria-label={t('数值', 'Amount')} min={-100} max={100} defaultValue={amount} />
          <Button
            look="quiet"
            disabled={rows.length <= fewest}
            onClick={() => setRows(rows.filter((row) => row.id !== id))}
          >
            {t('去掉', 'Drop')}
          </Button>
        </div>
      ))}
      <Button onClick={add}>{t('再加一种情绪', 'One more axis')}</Button>
    </fieldset>
  )
}

const pairsIn = (filled: Filled): Pair[] =>
  filled.texts('axis').map((axis, index) => [axis, Number(filled.texts('amount')[index])])

const movesIn = (filled: Filled): Move[] => pairsIn(filled).map(([axis, delta]) => ({ axis, delta }))

interface ListProps<P extends Part, Entry = EmotionDefs[P][number]> {
  readonly part: P
  readonly defs: EmotionDefs
  readonly title: string
  readonly hint: string
  readonly adding: string
  /** What the form for a new entry starts with. */
  readonly blank: Entry
  readonly show: (entry: Entry) => ReactNode
  readonly fields: (entry: Entry) => ReactNode
  readonly read: (filled: Filled) => Entry
}

function List<P extends Part>({ part, defs, title, hint, adding, blank, show, fields, read }: ListProps<P>): ReactNode {
  const { role } = useCharacter()
  const edit = (was?: object, now?: object): Promise<unknown> => call('page.editEntry', { role, part, was, now })
  const entries = new Map(keyed<EmotionDefs[P][number]>(defs[part]))
  // One that has been changed elsewhere has another key. It stays while it is being edited, and is saved as a new one.
  const drafted = useKeptNames(`${part}/`).map((key): [string, EmotionDefs[P][number]] => [key, JSON.parse(key)[0]])
  return (
    <Section title={title} hint={hint}>
      <ul>
        {[...new Map([...entries, ...drafted])].map(([key, entry]) => (
          <Item
            key={key}
            name={`${part}/${key}`}
            version={String(entries.has(key))}
            fields={fields(entry)}
            save={(filled) => edit(entries.get(key), read(filled))}
            removal={{ question: t('删除这一条？', 'Remove this one?'), act: () => edit(entry) }}
          >
            {show(entry)}
          </Item>
        ))}
      </ul>
      <Adder name={`new ${part}`} label={adding} save={(filled) => edit(undefined, read(filled))}>
        {fields(blank)}
      </Adder>
    </Section>
  )
}

export function Entries({ defs }: { readonly defs: EmotionDefs }): ReactNode {
  const { axes } = defs
  const [first = '', second = first] = axes.map(({ key }) => key)
  const deltas = [{ axis: first, delta: 10 }]
  const outcomes = { tool_ok: t('工具成功时', 'A tool succeeds'), tool_error: t('工具出错时', 'A tool fails') }
  const moved = (cause: string, moves: readonly Move[]): ReactNode => (
    <>
      <p className="mp-text">{cause}</p>
      <Moves axes={axes} deltas={moves} />
    </>
  )
  const moveFields = (moves: readonly Move[]): ReactNode => (
    <Pairs
      axes={axes}
      title={t('升降多少', 'Moves by')}
      fewest={1}
      pairs={moves.map(({ axis, delta }) => [axis, delta])}
    />
  )
  return (
    <>
      <List
        part="rules"
        defs={defs}
        title={t('规则', 'Rules')}
        hint={t(
          '你的话里有这些词，情绪就升降。被否定的不算。',
          'Words of yours that move an axis, unless they are negated.',
        )}
        adding={t('添加规则', 'Add a rule')}
        blank={{ pattern: '', deltas }}
        show={(rule) => moved(rule.pattern, rule.deltas)}
        fields={(rule) => (
          <>
            <InputField
              title={t('听到的词，几个词用逗号或 | 隔开', 'Words to listen for, with commas or | between them')}
              name="pattern"
              required
              placeholder={t('加班，熬夜', 'overtime, all-nighter')}
              defaultValue={rule.pattern}
            />
            {moveFields(rule.deltas)}
          </>
        )}
        read={(filled) => ({ pattern: filled.text('pattern'), deltas: movesIn(filled) })}
      />
      <List
        part="links"
        defs={defs}
        title={t('联动', 'Links')}
        hint={t(
          '一种情绪超过 60 的部分，按比例带动或压低另一种。',
          'What one axis has above 60 lifts another, or presses it down.',
        )}
        adding={t('添加联动', 'Add a link')}
        blank={{ from: first, to: second, ratio: 0.5 }}
        show={({ from, to, ratio }) => (
          <p>
            {nameOf(axes, from)} {ratio < 0 ? t('压低', 'lowers') : t('带动', 'lifts')} {nameOf(axes, to)}{' '}
            <span className="mp-hint">× {Math.abs(ratio)}</span>
          </p>
        )}
        fields={({ from, to, ratio }) => (
          <div className="mp-grid">
            <SelectField title={t('这种情绪', 'From')} name="from" defaultValue={from} of={namesOf(axes)} />
            <SelectField title={t('影响', 'To')} name="to" defaultValue={to} of={namesOf(axes)} />
            <Field title={t('比例，负数是压低', 'Ratio; negative lowers')}>
              <NumberInput name="ratio" defaultValue={ratio} />
            </Field>
          </div>
        )}
        read={(filled) => ({ from: filled.text('from'), to: filled.text('to'), ratio: filled.number('ratio') })}
      />
      <List
        part="combos"
        defs={defs}
        title={t('组合', 'Combos')}
        hint={t('几种情绪同时起来时，换成一句话来说。', 'One phrase for axes that are raised together.')}
        adding={t('添加组合', 'Add a combo')}
        blank={{ text: '', when: [first, second].map((axis) => [axis, 45]) }}
        show={({ text, when }) => (
          <>
            <p className="mp-text">{text}</p>
            <p className="mp-hint">{when.map(([axis, least]) => `${nameOf(axes, axis)} ≥ ${least}`).join(' · ')}</p>
          </>
        )}
        fields={({ text, when }) => (
          <>
            <InputField title={t('这时的样子', 'The phrase')} name="text" required defaultValue={text} />
            <Pairs axes={axes} title={t('都至少到', 'When each is at least')} fewest={2} pairs={when} />
          </>
        )}
        read={(filled) => ({ text: filled.text('text'), when: pairsIn(filled) })}
      />
      <List
        part="events"
        defs={defs}
        title={t('做事时', 'At work')}
        hint={t('工具的成败也可以牵动情绪。', 'The result of a tool can move an axis too.')}
        adding={t('添加事件', 'Add an event')}
        blank={{ on: 'tool_ok', deltas }}
        show={(event) => moved(outcomes[event.on], event.deltas)}
        fields={(event) => (
          <>
            <SelectField title={t('什么时候', 'When')} name="on" defaultValue={event.on} of={outcomes} />
            {moveFields(event.deltas)}
          </>
        )}
        read={(filled) => ({ on: filled.text('on') as keyof typeof outcomes, deltas: movesIn(filled) })}
      />
    </>
  )
}
