/** Who the user is to her. */
import type { ChangeEvent, ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useAnswer, useRole } from './asking.js'
import { useKept } from './kept.js'
import type { TabProps } from './now.js'
import { Button, ChangedElsewhere, Field, Options, Outcome, Section } from './parts.js'

type Known = Answer<'page.profile'>

export function Profile({ now: { status } }: TabProps): ReactNode {
  const role = useRole()
  const action = useAction()
  const { answer: known, error, put } = useAnswer('page.profile', {})
  // Only what was typed is sent, so what she learns in a chat meanwhile is not written over.
  const { value: draft, latest, keep } = useKept<{ from: Known; typed: Record<string, string> }>('profile')
  const { from, typed = {} } = draft ?? {}
  if (!known) return <Outcome of={{ error }} />

  const bound = (field: keyof Known) => ({
    value: typed[field] ?? known[field] ?? '',
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      keep({ from: from ?? known, typed: { ...typed, [field]: target.value } }),
  })
  async function save(): Promise<string> {
    put(await call('page.setProfile', { role, fields: typed, was: known }))
    if (latest() === draft) keep()
    return t('已保存，下一轮生效', 'Saved. It applies from the next turn.')
  }
  return (
    <Section
      title={t(`${status.name}知道的你`, `What ${status.name} knows of you`)}
      hint={t(
        '都可以不填，没填的不会乱猜。在聊天里说过的会自己记到这里。',
        'All of it is optional, and nothing is guessed. What you say in a chat lands here too.',
      )}
    >
      <form
        className="mp-stack"
        onSubmit={(event) => {
          event.preventDefault()
          void action.run(save)
        }}
      >
        <div className="mp-grid">
          <Field title={t('怎么称呼你', 'What to call you')}>
            <input {...bound('name')} />
          </Field>
          <Field title={t('性别', 'Gender')}>
            <select {...bound('gender')}>
              <Options
                of={{
                  '': t('不填', 'Not given'),
                  male: t('男', 'Male'),
                  female: t('女', 'Female'),
                  other: t('其他', 'Other'),
                }}
              />
            </select>
          </Field>
          <Field title={t('生日', 'Birthday')}>
            <input placeholder={t('月-日，如 03-02', 'MM-DD, as in 03-02')} {...bound('birthday')} />
          </Field>
        </div>
        <Field title={t('你们怎么认识的', 'How you met')}>
          <input {...bound('met')} />
        </Field>
        {(Object.keys(typed) as (keyof Known)[]).some((field) => from?.[field] !== known[field]) && (
          <ChangedElsewhere />
        )}
        <Button type="submit" look="main">
          {t('保存', 'Save')}
        </Button>
        <Outcome of={action} />
      </form>
    </Section>
  )
}
