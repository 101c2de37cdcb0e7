/** Her emotion axes, and a sentence to try them with. */
import type { ReactNode } from 'react'
import type { Axis, EmotionDefs } from '../../engine/index.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { useAnswer, useCharacter } from './asking.js'
import { Adder, type Filled, Item } from './editor.js'
import { Entries, Moves, NumberInput, nameOf } from './entries.js'
import { useKept } from './kept.js'
import { AreaField, Field, InputField, Outcome, Section, SelectField } from './parts.js'
import { Restore } from './restore.js'
import type { TabProps } from './tab.js'

const BANDS = ['30–59', '60–89', '90–100']
const NUMBERS = ['value', 'decay', 'rate', 'floor', 'ceil'] as const

const polarities = (): Record<Axis['polarity'], string> => ({
  pos: t('愉快', 'Pleasant'),
  neg: t('难受', 'Unpleasant'),
  neutral: t('中性', 'Neutral'),
})

function AxisFields({ axis }: { readonly axis?: Axis }): ReactNode {
  const numbers: Record<(typeof NUMBERS)[number], [title: string, usual: number, least?: number]> = {
    value: [t('平时的值', 'Rests at'), 0],
    decay: [t('每分钟回落', 'Fades, a minute'), 1],
    rate: [t('每分钟漂移', 'Drifts, a minute'), 0, -100],
    floor: [t('下限', 'Floor'), 0],
    ceil: [t('上限', 'Ceiling'), 100],
  }
  return (
    <>
      <div className="mp-grid">
        <InputField title={t('名字', 'Name')} name="zh" required defaultValue={axis?.zh} />
        <SelectField title={t('感受', 'Feels')} name="polarity" defaultValue={axis?.polarity} of={polarities()} />
        <InputField title={t('到 90 时的说法', 'A word for it at 90')} name="tag" defaultValue={axis?.tag} />
      </div>
      <div className="mp-grid mp-narrow">
        {NUMBERS.map((name) => {
          const [title, usual, least = 0] = numbers[name]
          return (
            <Field key={name} title={title}>
              <NumberInput name={name} min={least} max={100} defaultValue={axis?.[name] ?? usual} />
            </Field>
          )
        })}
      </div>
      <div className="mp-grid">
        {BANDS.map((band, index) => (
          <Field key={band} title={t(`${band} 时的样子`, `Manner at ${band}`)}>
            <input name="stage" defaultValue={axis?.stages[index + 1]} />
          </Field>
        ))}
      </div>
      <AreaField
        title={t('会怎么表现，一行一种', 'Ways it shows, one a line')}
        name="tags"
        rows={2}
        defaultValue={axis?.tags.join('\n')}
      />
    </>
  )
}

/** A new axis takes its name as its key. */
const axisIn = (filled: Filled, axis?: Axis) => ({
  key: axis?.key ?? filled.text('zh').trim().replace(/\s+/g, '_'),
  zh: filled.text('zh'),
  tag: filled.text('tag'),
  polarity: filled.text('polarity') as Axis['polarity'],
  stages: [axis?.stages[0] ?? '', ...filled.texts('stage')],
  tags: filled
    .text('tags')
    .split('\n')
    .filter((line) => line.trim()),
  ...Object.fromEntries(NUMBERS.map((name) => [name, filled.number(name)])),
})

function Axes({ axes, now }: TabProps & Pick<EmotionDefs, 'axes'>): ReactNode {
  const { role } = useCharacter()
  return (
    <Section
      title={t('情绪轴', 'Axes')}
      hint={t('每种情绪从 0 到 100，到 30 才影响说话。', 'Each runs from 0 to 100, and shows in replies from 30.')}
    >
      <ul>
        {axes.map((axis) => (
          <Item
            key={axis.key}
            name={`axis/${axis.key}`}
            version={JSON.stringify(axis)}
            fields={<AxisFields axis={axis} />}
            save={(filled) => call('page.editAxis', { role, axis: axisIn(filled, axis), was: axis })}
            removal={{
              question: t(
                `删除“${axis.zh}”？用到它的规则、联动和组合也会去掉。`,
                `Remove “${axis.zh}”, with the rules, links and combos that use it?`,
              ),
              act: () => call('page.editAxis', { role, axis: { key: axis.key, remove: true } }),
            }}
          >
            <p className="mp-axis" data-polarity={axis.polarity}>
              <span>{axis.zh}</span>
              <progress aria-label={axis.zh} max={100} value={now.status.emotions[axis.key] ?? 0} />
              <b>{Math.round(now.status.emotions[axis.key] ?? 0)}</b>
              <span className="mp-hint">{t(`平时 ${axis.value}`, `rests at ${axis.value}`)}</span>
            </p>
          </Item>
        ))}
      </ul>
      <Adder
        name="new axis"
        label={t('添加情绪', 'Add an axis')}
        save={(filled) => call('page.addAxis', { role, axis: axisIn(filled) })}
      >
        <AxisFields />
      </Adder>
    </Section>
  )
}

/** Why a sentence moves nothing, whatever rules it matches. */
const held = () => ({
  work: t('这句会被当成正事，正事不牵动情绪。', 'This reads as a task, and work moves no emotion.'),
  care: t(
    '担心你的时候，角色的情绪先放一边。',
    "While you may be in distress, the character's emotions are set aside.",
  ),
})

function Trial({ axes }: Pick<EmotionDefs, 'axes'>): ReactNode {
  const { value: text = '', keep: setText } = useKept<string>('trial')
  const { answer, error } = useAnswer('page.try', text.trim() ? { text } : undefined)
  return (
    <div className="mp-card">
      <InputField
        title={t(
          '试一句话，看它会牵动什么（不会真的发出去）',
          'Try a sentence to see what it would move. Nothing is sent.',
        )}
        placeholder={t('今天有点发烧，还想吃火锅', 'I have a fever and I still want hotpot')}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Outcome of={{ error }} />
      {answer && (
        <div className="mp-stack" role="status">
          <p className="mp-chips">
            {answer.moves.map(({ axis, from, to }) => (
              <span key={axis} className="mp-move" data-up={to > from}>
                {nameOf(axes, axis)} {from} → {to}
              </span>
            ))}
            {answer.moves.length === 0 && t('情绪不会变', 'Nothing would move.')}
          </p>
          {answer.moves.length === 0 && answer.held && <p className="mp-hint">{held()[answer.held]}</p>}
          {answer.moves.length > 0 && answer.working && (
            <p className="mp-hint">
              {t(
                '这是闲聊时的结果。在正做着正事的会话里，接着正事说的话不牵动情绪。',
                'This is in talk. In a chat that is at work, a follow-up to the work moves nothing.',
              )}
            </p>
          )}
          {answer.rules.map((rule) => (
            <p key={JSON.stringify(rule)} className="mp-hint">
              {t('命中', 'Matches')} {rule.pattern} <Moves axes={axes} deltas={rule.deltas} />
            </p>
          ))}
        </div>
      )}
    </div>
  )
}

export function Emotions({ now }: TabProps): ReactNode {
  const { answer: defs, error } = useAnswer('page.emotions', {})
  if (!defs) return <Outcome of={{ error }} />
  return (
    <>
      <Trial axes={defs.axes} />
      <Axes axes={defs.axes} now={now} />
      {defs.axes.length > 0 && <Entries defs={defs} />}
      <Restore part="emotions" />
    </>
  )
}
