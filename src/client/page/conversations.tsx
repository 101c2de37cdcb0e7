/** Past conversations: what a search finds in them, or else a summary of the latest. */
import type { ReactNode } from 'react'
import type { Answer } from '../call.js'
import { t } from '../language.js'
import { useAnswer } from './asking.js'
import { momentOf } from './dates.js'
import { forgetting } from './forget.js'
import { Asking, Empty, Outcome, Section } from './parts.js'
import { Said } from './said.js'

type Found = Answer<'page.conversations'>[number]

function Passage({ line, around }: Found): ReactNode {
  const lines = [line, ...around.filter(({ id }) => id !== line.id)].sort((a, b) => a.id - b.id)
  return (
    <li className="mp-item">
      <Asking {...forgetting({ lines: [line.id] })}>
        {(button) => (
          <>
            <div className="mp-row">
              <p className="mp-hint">{momentOf(line.at)}</p>
              {button}
            </div>
            {lines.map((each) => (
              <Said key={each.id} line={each} found={lines.length > 1 && each === line} />
            ))}
          </>
        )}
      </Asking>
    </li>
  )
}

export function Conversations({ query }: { readonly query: string }): ReactNode {
  const { answer, error } = useAnswer('page.conversations', { query })
  if (!query && !error && !answer?.length) return null
  return (
    <Section title={query ? t('聊过的话', 'In past conversations') : t('最近聊了什么', 'The latest conversations')}>
      <Outcome of={{ error }} />
      <ul>
        {answer?.map((found) => (
          <Passage key={found.line.id} {...found} />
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
