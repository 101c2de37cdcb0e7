/** What she remembers: search, add, correct, pin, forget. */
import { type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { locale, t } from '../language.js'
import { useAction, useAnswer, useRole } from './asking.js'
import { Item } from './editor.js'
import { useKept } from './kept.js'
import { Button, Field, Outcome, Section } from './parts.js'
import type { TabProps } from './tab.js'

const PAGE = 30

type Entry = Answer<'page.memories'>['entries'][number]

function Memory({ entry, name }: { readonly entry: Entry; readonly name: string }): ReactNode {
  const { id, text, pinned } = entry
  const role = useRole()
  const action = useAction()
  const marks = [
    `#${id}`,
    new Date(entry.at).toLocaleDateString(locale(), { dateStyle: 'medium' }),
    entry.milestone && t('里程碑', 'milestone'),
    entry.own && t(`${name}自己的事`, `about ${name}`),
    ...entry.tags,
  ]
  return (
    <Item
      name={`memory/${id}`}
      version={text}
      fields={
        <Field title={t('内容', 'Text')}>
          <textarea name="text" rows={2} required defaultValue={text} />
        </Field>
      }
      save={(filled) => call('page.revise', { role, id, text: filled.text('text') })}
      removal={{
        yes: t('忘掉', 'Forget'),
        question: t(
          '忘掉这件事？不能恢复。说过它的会话里，模型还看得到聊天记录。',
          'Forget this for good? In a chat where it was said, the model still sees the log.',
        ),
        act: () => call('page.forget', { role, id }),
      }}
      more={
        <Button look="quiet" onClick={() => action.run(() => call('page.revise', { role, id, pinned: !pinned }))}>
          {pinned ? t('取消置顶', 'Unpin') : t('置顶', 'Pin')}
        </Button>
      }
    >
      <p className="mp-text">{text}</p>
      <p className="mp-hint">
        {pinned && <span className="mp-badge">{t('已置顶', 'Pinned')}</span>} {marks.filter(Boolean).join(' · ')}
      </p>
      <Outcome of={action} />
    </Item>
  )
}

function Remember(): ReactNode {
  const role = useRole()
  const action = useAction()
  const { value: text = '', latest, keep: setText } = useKept<string>('new memory')
  async function add(): Promise<string> {
    const { entry, replaced } = await call('page.remember', { role, text })
    if (latest() === text) setText()
    const kept = t(`记住了：${entry.text}`, `Kept: ${entry.text}`)
    return replaced ? kept + t(`（取代了“${replaced}”）`, ` (in place of “${replaced}”)`) : kept
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        void action.run(add)
      }}
    >
      <div className="mp-line">
        <input
          required
          aria-label={t('新的记忆', 'New memory')}
          placeholder={t('记一件事，比如：我不吃香菜', 'Something to remember')}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" look="main">
          {t('记住', 'Remember')}
        </Button>
      </div>
      <Outcome of={action} />
    </form>
  )
}

export function Memories({ now: { status } }: TabProps): ReactNode {
  const [request, setRequest] = useState({ query: '', most: PAGE })
  const { answer, error } = useAnswer('page.memories', request)
  return (
    <Section
      title={t(`${status.name}记得 ${status.memories} 件事`, `Memories: ${status.memories}`)}
      hint={t(
        '聊到时会想起来。置顶的不会被挤掉，放得下就每轮都带上。',
        'They come up when they fit. Pinned ones are never evicted, and go with every turn while there is room.',
      )}
    >
      <Remember />
      <input
        type="search"
        aria-label={t('搜索记忆', 'Search memories')}
        placeholder={t('搜索', 'Search')}
        onChange={(event) => setRequest({ query: event.target.value, most: PAGE })}
      />
      <Outcome of={{ error }} />
      <ul>
        {answer?.entries.map((entry) => (
          <Memory key={entry.id} entry={entry} name={status.name} />
        ))}
      </ul>
      {answer?.entries.length === 0 && (
        <p className="mp-empty">
          {answer.query
            ? t('没有相关的记忆', 'Nothing matches')
            : t('还没有记忆，聊着聊着就有了', 'None yet. They gather as you talk.')}
        </p>
      )}
      {answer?.more && (
        <Button onClick={() => setRequest({ ...request, most: answer.entries.length + PAGE })}>
          {t('显示更多', 'Show more')}
        </Button>
      )}
    </Section>
  )
}
