/** Past conversations: what a search finds in them, or else a summary of the latest. */
import type { ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAnswer, useRole } from './asking.js'
import { momentOf } from './dates.js'
import { Asking, Empty, Outcome, Section } from './parts.js'

type Found = Answer<'page.conversations'>[number]
type Line = Found['line']

/** Reflection writes of the user as 对方, which on their own page reads better as 你. */
export const toReader = (text: string): string => text.replaceAll('对方', '你')

interface SaidProps {
  readonly line: Line
  /** The character's. */
  readonly name: string
  readonly timed?: boolean
  readonly found?: boolean
}

export function Said({ line: { who, text, at }, name, timed, found }: SaidProps): ReactNode {
  const speaker = { user: t('你', 'You'), her: name, summary: '' }[who]
  return (
    <p className="mp-said mp-text" data-found={found}>
      {timed && <time>{momentOf(at)} </time>}
      {speaker && <b>{speaker + t('：', ': ')}</b>}
      {who === 'summary' ? toReader(text) : text}
    </p>
  )
}

function Passage({ line, around, name }: Found & { readonly name: string }): ReactNode {
  const role = useRole()
  const lines = [line, ...around.filter(({ id }) => id !== line.id)].sort((a, b) => a.id - b.id)
  return (
    <li className="mp-item">
      <Asking
        label={t('忘掉', 'Forget')}
        question={
          line.who === 'summary'
            ? t('删掉这段小结？不能恢复。', 'Delete this summary for good?')
            : t(
                '忘掉标出的这一句，和只从它得来的记忆？不能恢复。',
                'Forget the marked line for good, with what was learnt only from it?',
              )
        }
        yes={t('忘掉', 'Forget')}
        act={() => call('page.forgetLine', { role, id: line.id })}
      >
        {(button) => (
          <>
            <div className="mp-row">
              <p className="mp-hint">{momentOf(line.at)}</p>
              {button}
            </div>
            {lines.map((each) => (
              <Said key={each.id} line={each} name={name} found={lines.length > 1 && each === line} />
            ))}
          </>
        )}
      </Asking>
    </li>
  )
}

export function Conversations({ query, name }: { readonly query: string; readonly name: string }): ReactNode {
  const { answer, error } = useAnswer('page.conversations', { query })
  if (!query && !error && !answer?.length) return null
  return (
    <Section title={query ? t('聊过的话', 'In past conversations') : t('最近聊了什么', 'The latest conversations')}>
      <Outcome of={{ error }} />
      <ul>
        {answer?.map((found) => (
          <Passage key={found.line.id} {...found} name={name} />
        ))}
      </ul>
      {answer?.length === 0 && (
        <Empty>
          {t('没找到。也可以按日期找，比如：上周六', 'Nothing found. A date works too, as in: last Saturday')}
        </Empty>
      )}
    </Section>
  )
}
