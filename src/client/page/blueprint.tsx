/** The fields of a character that is about to be saved. */
import type { ChangeEvent, ReactNode } from 'react'
import type { Blueprint } from '../../companion/blueprint.js'
import { t } from '../language.js'
import { AreaField, Button, InputField, SelectField } from './parts.js'

type Day = Blueprint['workday']
type Slot = Day[number]['slot']

interface Bound<T> {
  readonly value: T
  readonly set: (value: T) => void
}

/** The props of a control for one text field of an object. */
const bind = <T,>({ value, set }: Bound<T>, key: keyof T) => ({
  value: String(value[key] ?? ''),
  onChange: ({ target }: ChangeEvent<{ value: string }>) => set({ ...value, [key]: target.value }),
})

/** The same for a list of texts, typed with `between` between them. Blanks stay until `tidied`, or they could not be typed. */
const bindList = <T,>({ value, set }: Bound<T>, key: keyof T, between: string, splitter: RegExp) => ({
  value: (value[key] as string[]).join(between),
  onChange: ({ target }: ChangeEvent<{ value: string }>) => set({ ...value, [key]: target.value.split(splitter) }),
})

const filled = (texts: readonly string[]): string[] => texts.filter((text) => text.trim())

/** Without what was left blank. */
export const tidied = (blueprint: Blueprint): Blueprint => ({
  ...blueprint,
  people: blueprint.people.filter(({ name, about }) => name || about),
  emotions: blueprint.emotions.filter(({ name }) => name).map((each) => ({ ...each, words: filled(each.words) })),
  moments: blueprint.moments.filter(({ text }) => text),
  stories: blueprint.stories.map((story) => ({ ...story, beats: filled(story.beats) })),
})

const slotNames = (): Record<Slot, string> => ({
  sleep: t('入睡', 'Asleep'),
  waking: t('起床', 'Waking'),
  commute: t('出门', 'Setting out'),
  morning: t('上半段', 'First half'),
  lunch: t('吃饭', 'A meal'),
  nap: t('歇一会', 'A rest'),
  afternoon: t('下半段', 'Second half'),
  rush: t('收尾', 'Winding up'),
  evening: t('闲下来', 'Free time'),
  sleepy: t('睡前', 'Before bed'),
})

function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  return (
    <details className="mp-fold" open={open}>
      <summary>{title}</summary>
      <div className="mp-stack">{children}</div>
    </details>
  )
}

/** A slot that is left blank keeps the neutral routine's. */
function DayFields({ value: day, set }: Bound<Day>): ReactNode {
  return (Object.entries(slotNames()) as [Slot, string][]).map(([slot, name]) => {
    const row: Bound<Day[number]> = {
      value: day.find((each) => each.slot === slot) ?? { slot },
      set: (next) => set([...day.filter((each) => each.slot !== slot), next]),
    }
    return (
      <div key={slot} className="mp-slot" title={slot}>
        <span className="mp-hint">{name}</span>
        <input aria-label={t(`${name}的钟点`, `${name}: time`)} placeholder="--:--" {...bind(row, 'at')} />
        <input aria-label={name} placeholder={t('不填就按普通的一天', 'As usual')} {...bind(row, 'doing')} />
      </div>
    )
  })
}

interface RowsProps<T> extends Bound<readonly T[]> {
  readonly title: string
  /** What a new row starts as. Without it none can be added. */
  readonly blank?: T
  readonly children: (row: Bound<T>) => ReactNode
}

function Rows<T>({ title, value: rows, set, blank, children }: RowsProps<T>): ReactNode {
  if (!blank && rows.length === 0) return null
  return (
    <Fold title={`${title} · ${rows.length}`}>
      {rows.map((value, index) => (
        <div key={index} className="mp-line mp-item">
          <div className="mp-stack mp-grow">{children({ value, set: (next) => set(rows.with(index, next)) })}</div>
          <Button look="quiet" onClick={() => set(rows.toSpliced(index, 1))}>
            {t('去掉', 'Drop')}
          </Button>
        </div>
      ))}
      {blank && <Button onClick={() => set([...rows, blank])}>{t('再加一个', 'Add one')}</Button>}
    </Fold>
  )
}

function Identity(whole: Bound<Blueprint>): ReactNode {
  const kinds = {
    friend: t('朋友', 'Friend'),
    love: t('可以恋爱', 'Open to romance'),
    mentor: t('师长', 'Mentor'),
    family: t('家人', 'Family'),
    rival: t('对手', 'Rival'),
  }
  const starts = {
    stranger: t('刚认识', 'Strangers'),
    acquaintance: t('有点熟', 'Acquainted'),
    friend: t('很熟', 'Friends'),
    close: t('很亲近', 'Close'),
    devoted: t('最亲的人', 'Devoted'),
  }
  return (
    <>
      <div className="mp-grid mp-wide">
        <InputField title={t('名字', 'Name')} {...bind(whole, 'name')} />
        <SelectField title={t('是你的', 'To you')} {...bind(whole, 'kind')} of={kinds} />
        <SelectField title={t('起初多熟', 'You begin as')} {...bind(whole, 'start')} of={starts} />
        <SelectField
          title={t('说什么语言', 'Texts in')}
          {...bind(whole, 'language')}
          of={{ zh: '中文', en: 'English' }}
        />
      </div>
      <InputField title={t('一句话简介', 'In one line')} {...bind(whole, 'description')} />
      <AreaField title={t('人设，{{user}} 是你', 'Prose, where {{user}} is you')} rows={12} {...bind(whole, 'prose')} />
    </>
  )
}

export function BlueprintFields({ existing, ...whole }: Bound<Blueprint> & { readonly existing: boolean }): ReactNode {
  const part = <K extends keyof Blueprint>(key: K): Bound<Blueprint[K]> => ({
    value: whole.value[key],
    set: (value) => whole.set({ ...whole.value, [key]: value }),
  })
  const name = t('名字', 'Name')
  return (
    <>
      {!existing && <Identity {...whole} />}
      <Fold title={t('平常的一天', 'An ordinary day')} open>
        <DayFields {...part('workday')} />
      </Fold>
      {whole.value.daysOff && (
        <Fold title={t('歇着的一天', 'A day off')}>
          <DayFields {...part('weekend')} />
        </Fold>
      )}
      <Rows title={t('身边的人', 'People')} blank={{ name: '', aka: [], about: '' }} {...part('people')}>
        {(row) => (
          <>
            <input aria-label={name} placeholder={name} {...bind(row, 'name')} />
            <textarea
              rows={2}
              aria-label={t('是谁', 'Who they are')}
              placeholder={t('是谁', 'Who they are')}
              {...bind(row, 'about')}
            />
          </>
        )}
      </Rows>
      <Rows title={t('情绪', 'Emotions')} {...part('emotions')}>
        {(row) => (
          <>
            <input aria-label={name} {...bind(row, 'name')} />
            <AreaField
              title={t('轻、中、重时的样子，一行一种', 'When mild, strong and overwhelming, one a line')}
              rows={3}
              {...bindList(row, 'stages', '\n', /\n/)}
            />
            <InputField
              title={t('你的哪些词会勾起它', 'Words of yours that stir it')}
              {...bindList(row, 'words', t('，', ','), /[,，、]/)}
            />
          </>
        )}
      </Rows>
      <Rows title={t('会走开去做的事', 'Errands')} {...part('errands')}>
        {(row) => (
          <>
            <input aria-label={t('去做什么', 'Off to')} {...bind(row, 'why')} />
            <input aria-label={t('回来时', 'On returning')} {...bind(row, 'back')} />
          </>
        )}
      </Rows>
      <Rows title={t('会讲起的小事', 'Small things to tell')} {...part('moments')}>
        {(row) => <textarea rows={2} aria-label={t('起头|下文', 'Opening|what came of it')} {...bind(row, 'text')} />}
      </Rows>
      <Rows title={t('之后几周的故事（有剧透）', 'Stories of the next weeks (spoilers)')} {...part('stories')}>
        {(row) => (
          <>
            <input aria-label={name} {...bind(row, 'title')} />
            <textarea
              rows={5}
              aria-label={t('经过，一行一步', 'Steps, one a line')}
              {...bindList(row, 'beats', '\n', /\n/)}
            />
          </>
        )}
      </Rows>
    </>
  )
}
