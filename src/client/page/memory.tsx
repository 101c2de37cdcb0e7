/** One thing that she knows, with the words it came from. */
import type { ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useRole } from './asking.js'
import { Said, toReader } from './conversations.js'
import { dateOf, dayOf } from './dates.js'
import { Item } from './editor.js'
import { Button, Field, Options, Outcome } from './parts.js'

export type Known = Answer<'page.memories'>['entries'][number]

interface MemoryProps {
  readonly entry: Known
  /** The character's. */
  readonly name: string
}

/** The user's own words on one line, which opens to all the lines. */
function Sources({ entry: { sources }, name }: MemoryProps): ReactNode {
  const first = sources.find(({ who }) => who === 'user') ?? sources[0]
  if (!first) return null
  return (
    <details className="mp-sources">
      <summary>
        {first.who === 'user' ? t('你说：', 'You said: ') : t(`${name}说：`, `${name} said: `)}
        {first.text}
      </summary>
      {sources.map((line) => (
        <Said key={line.id} line={line} name={name} timed />
      ))}
    </details>
  )
}

/** `grouped`: it stands under the name of the person that it is about. */
export function Memory({ entry, name, grouped }: MemoryProps & { readonly grouped?: boolean }): ReactNode {
  const { id, text, pinned, closed, date, leftOut } = entry
  const role = useRole()
  const action = useAction()
  const marks = [
    !grouped && entry.who,
    date && dateOf(date),
    closed && t('已经过去', 'over'),
    entry.milestone && t('里程碑', 'milestone'),
    t(`${dayOf(entry.at)}记`, `noted ${dayOf(entry.at)}`),
    `#${id}`,
  ]
  return (
    <Item
      name={`memory/${id}`}
      version={text}
      fields={
        <>
          <Field title={t('内容', 'Text')}>
            <textarea name="text" rows={2} required defaultValue={text} />
          </Field>
          <Field title={t('现在还是这样吗', 'Is it still so?')}>
            <select name="state" defaultValue={closed ? 'over' : 'holds'}>
              <Options of={{ holds: t('还是这样', 'Still so'), over: t('已经过去了', 'It is over') }} />
            </select>
          </Field>
        </>
      }
      save={(filled) =>
        call('page.revise', { role, id, was: text, text: filled.text('text'), closed: filled.text('state') === 'over' })
      }
      removal={{
        yes: t('忘掉', 'Forget'),
        question: t(
          '忘掉这件事？存下的原话和别处的副本也会删掉，不能恢复。DSH 自己的聊天记录不会动。',
          "Forget this for good? The saved words and every other copy go too. DSH's own chat log stays.",
        ),
        act: () => call('page.forget', { role, id }),
      }}
      more={
        <Button look="quiet" onClick={() => action.run(() => call('page.revise', { role, id, pinned: !pinned }))}>
          {pinned ? t('取消置顶', 'Unpin') : t('置顶', 'Pin')}
        </Button>
      }
      below={<Sources entry={entry} name={name} />}
    >
      <p className="mp-text">{entry.sources.length > 0 ? toReader(text) : text}</p>
      <p className="mp-hint">
        {pinned && (
          <span className={leftOut ? 'mp-badge mp-unfit' : 'mp-badge'}>
            {leftOut ? t('已置顶，但放不下', 'Pinned, but does not fit') : t('已置顶', 'Pinned')}
          </span>
        )}{' '}
        {marks.filter(Boolean).join(' · ')}
      </p>
      <Outcome of={action} />
    </Item>
  )
}
