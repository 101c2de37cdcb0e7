/** Lines of past conversations and entries, as the user reads them. */
import type { ReactNode } from 'react'
import type { Entry, Line } from '../../engine/index.js'
import { t } from '../language.js'
import { useCharacter } from './asking.js'
import { momentOf } from './dates.js'

/** Reflection writes of the user as 对方, which on their own page reads better as 你. */
export const toReader = (text: string): string => text.replaceAll('对方', '你')

/** What the user wrote by hand rests on no line, and is shown as it is. */
export const wordsOf = ({ text, lines }: Entry): string => (lines.length > 0 ? toReader(text) : text)

export function Said({ line, timed, found }: { line: Line; timed?: boolean; found?: boolean }): ReactNode {
  const { who, text, at } = line
  const { name } = useCharacter()
  const speaker = { user: t('你', 'You'), her: name, summary: '' }[who]
  return (
    <span className="mp-said mp-text" data-found={found}>
      {timed && <time>{momentOf(at)} </time>}
      {speaker && <b>{speaker + t('：', ': ')}</b>}
      {who === 'summary' ? toReader(text) : text}
    </span>
  )
}
