/** Giving a shipped character back a part that the user has changed. */
import type { ReactNode } from 'react'
import { type Ask, call } from '../call.js'
import { t } from '../language.js'
import { useAnswer, useCharacter } from './asking.js'
import { Asking } from './parts.js'

type Part = Ask<'page.restore'>['part']

/** Shows nothing for a part that is as it was shipped. */
export function Restore({ part }: { readonly part: Part }): ReactNode {
  const { role } = useCharacter()
  const { answer } = useAnswer('page.character', {})
  if (!answer?.personas.find(({ id }) => id === role)?.edited[part]) return null
  const what = {
    prose: t('人设', 'prose'),
    emotions: t('情绪', 'emotions'),
    data: t('作息和生活', 'routine and life'),
    avatar: t('头像', 'avatar'),
  }[part]
  return (
    <Asking
      label={t(`恢复自带的${what}`, `Restore the shipped ${what}`)}
      question={t(
        `你改过的${what}会被删掉，不能找回。记忆和关系不受影响。`,
        `Your version of the ${what} is deleted for good. Memories and the bond stay.`,
      )}
      yes={t('恢复', 'Restore')}
      act={() => call('page.restore', { role, part })}
    />
  )
}
