/** What she knows, in groups, and a search of that and of past conversations. */
import { Fragment, type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useAnswer, useCharacter } from './asking.js'
import { Changes } from './changes.js'
import { Conversations } from './conversations.js'
import { useKept } from './kept.js'
import { Memory } from './memory.js'
import { Button, Empty, Outcome, Section, Submit } from './parts.js'
import type { TabProps } from './tab.js'

const PAGE = 30

type Group = Answer<'page.knowledge'>['groups'][number]['group']

const titles = (name: string): Record<Group, string> => ({
  wish: t(`你对${name}的要求`, `What you have asked of ${name}`),
  you: t('关于你', 'About you'),
  people: t('你身边的人', 'Your people'),
  coming: t('接下来', 'Coming up'),
  us: t('你们俩', 'The two of you'),
  own: t(`${name}说过的自己的事`, `What ${name} has told you`),
  past: t('过去的事', 'Over and done'),
})

function Remember(): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const { value: text = '', latest, keep } = useKept<string>('new memory')
  async function add(): Promise<string> {
    const { entry } = await call('page.remember', { role, text })
    if (latest() === text) keep()
    return t(`记住了：${entry.text}`, `Kept: ${entry.text}`)
  }
  return (
    <form onSubmit={action.submits(add)}>
      <div className="mp-line">
        <input
          required
          aria-label={t('新的记忆', 'New memory')}
          placeholder={t('记一件事，比如：我不吃香菜', 'Something to remember')}
          value={text}
          onChange={(event) => keep(event.target.value)}
        />
        <Submit>{t('记住', 'Remember')}</Submit>
      </div>
      <Outcome of={action} />
    </form>
  )
}

function Knowledge(): ReactNode {
  const { name } = useCharacter()
  const [most, setMost] = useState<Record<string, number>>({})
  const { answer, error } = useAnswer('page.knowledge', { most })
  const groups = answer?.groups.filter(({ total }) => total > 0)
  return (
    <>
      <Outcome of={{ error }} />
      {!!answer?.leftOut && (
        <p className="mp-warning">
          {t(
            `置顶的太多，有 ${answer.leftOut} 条放不下，只在聊到时才想得起来。取消几条，或者写短一点。`,
            `Too much is pinned. Pins that do not fit, and come up only when touched on: ${answer.leftOut}. Unpin or shorten some.`,
          )}
        </p>
      )}
      {groups?.length === 0 && <Empty>{t('还没有记忆，聊着聊着就有了', 'None yet. They gather as you talk.')}</Empty>}
      {groups?.map(({ group, total, entries }) => (
        <Section key={group} title={titles(name)[group]}>
          <ul>
            {entries.map((entry, index) => (
              <Fragment key={entry.id}>
                {group === 'people' && entry.who !== entries[index - 1]?.who && (
                  <li className="mp-person">{entry.who ?? t('其他', 'Others')}</li>
                )}
                <Memory entry={entry} grouped={group === 'people'} />
              </Fragment>
            ))}
          </ul>
          {total > entries.length && (
            <Button onClick={() => setMost({ ...most, [group]: entries.length + PAGE })}>
              {t(`还有 ${total - entries.length} 条`, `${total - entries.length} more`)}
            </Button>
          )}
        </Section>
      ))}
    </>
  )
}

function Matches({ query }: { readonly query: string }): ReactNode {
  const [most, setMost] = useState(PAGE)
  const { answer, error } = useAnswer('page.memories', { query, most })
  return (
    <Section title={t('记得的事', 'In memory')}>
      <Outcome of={{ error }} />
      <ul>
        {answer?.entries.map((entry) => (
          <Memory key={entry.id} entry={entry} />
        ))}
      </ul>
      {answer?.entries.length === 0 && <Empty>{t('没有相关的记忆', 'Nothing matches')}</Empty>}
      {answer?.more && <Button onClick={() => setMost(most + PAGE)}>{t('显示更多', 'Show more')}</Button>}
    </Section>
  )
}

export function Memories({ now: { status } }: TabProps): ReactNode {
  const { name, memories } = status
  const { value: typed = '', keep } = useKept<string>('search')
  const query = typed.trim()
  return (
    <>
      <Section
        title={t(`${name}记得 ${memories} 件事`, `Memories: ${memories}`)}
        hint={t(
          '要紧的一直记在心上，别的聊到时会想起来。置顶的每轮都带上。记错了就改。',
          'The basics are always in mind, and the rest comes up when it fits. Pins go with every turn. Correct whatever is wrong.',
        )}
      >
        <Remember />
        <input
          type="search"
          aria-label={t('搜索记忆', 'Search memories')}
          placeholder={t('搜索记忆和聊过的话', 'Search memories and past conversations')}
          value={typed}
          onChange={(event) => keep(event.target.value)}
        />
      </Section>
      {!query && <Changes />}
      {query ? <Matches query={query} /> : <Knowledge />}
      <Conversations query={query} />
    </>
  )
}
