/** One thing that she knows, with the words it came from. */
import type { ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useCharacter } from './asking.js'
import { dateOf, dayOf } from './dates.js'
import { Item } from './editor.js'
import { forgetting } from './forget.js'
import { AreaField, Button, Outcome, SelectField } from './parts.js'
import { Said, wordsOf } from './said.js'

type Known = Answer<'page.memories'>['entries'][number]

/** Its sources and its former wordings, each on one line which opens to all of them. */
function Origins({ sources, earlier = [] }: Known): ReactNode {
  const { name } = useCharacter()
  const first = sources.find(({ who }) => who === 'user') ?? sources[0]
  return (
    <>
      {first && (
        <details className="mp-sources">
          <summary>
            {first.who === 'user' ? t('你说：', 'You said: ') : t(`${name}说：`, `${name} said: `)}
            {first.text}
          </summary>
          {sources.map((line) => (
            <Said key={line.id} line={line} timed />
          ))}
        </details>
      )}
      {earlier.length > 0 && (
        <details className="mp-sources">
          <summary>{t('以前写的：', 'Formerly: ') + earlier.at(-1)}</summary>
          <p className="mp-said mp-text">{earlier.toReversed().join('\n')}</p>
        </details>
      )}
    </>
  )
}

/** `grouped`: it stands under the name of the person that it is about. */
export function Memory({ entry, grouped }: { readonly entry: Known; readonly grouped?: boolean }): ReactNode {
  const { id, text, pinned, closed, date, leftOut } = entry
  const { role, name } = useCharacter()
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
          <AreaField title={t('内容', 'Text')} name="text" rows={2} required defaultValue={text} />
          <SelectField
            title={t('现在还是这样吗', 'Is it still so?')}
            name="state"
            defaultValue={closed ? 'over' : 'holds'}
            of={{ holds: t('还是这样', 'Still so'), over: t('已经过去了', 'It is over') }}
          />
        </>
      }
      save={(filled) =>
        call('page.revise', { role, id, was: text, text: filled.text('text'), closed: filled.text('state') === 'over' })
      }
      removal={forgetting({ entries: [Number(id)] })}
      more={
        <Button look="quiet" onClick={() => action.run(() => call('page.revise', { role, id, pinned: !pinned }))}>
          {pinned ? t('取消置顶', 'Unpin') : t('置顶', 'Pin')}
        </Button>
      }
      below={<Origins {...entry} />}
    >
      <p className="mp-text">{wordsOf(entry)}</p>
      <p className="mp-hint">
        {pinned && (
          <span className={leftOut ? 'mp-badge mp-unfit' : 'mp-badge'}>
            {leftOut ? t('已置顶，但放不下', 'Pinned, but does not fit') : t('已置顶', 'Pinned')}
          </span>
        )}{' '}
        {marks.filter(Boolean).join(' · ')}
      </p>
      {entry.hushed && (
        <p className="mp-warning">
          {t(`暂时不让${name}看到，修改或置顶就恢复`, `Kept from ${name} for now. Edit or pin to lift this.`)}
        </p>
      )}
      <Outcome of={action} />
    </Item>
  )
}
