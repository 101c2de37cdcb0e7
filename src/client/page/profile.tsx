/** Who the user is to her. */
import type { ChangeEvent, ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useAnswer, useCharacter } from './asking.js'
import { dayOf } from './dates.js'
import { useKept } from './kept.js'
import { Asking, ChangedElsewhere, InputField, Outcome, Section, SelectField, Submit } from './parts.js'

type Known = Answer<'page.profile'>

function Basics(): ReactNode {
  const { role, name } = useCharacter()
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
      title={t(`${name}知道的你`, `What ${name} knows of you`)}
      hint={t(
        '都可以不填，没填的不会乱猜。在聊天里说过的会自己记到这里。改错了可以到“记忆”里撤销。',
        'All of it is optional, and nothing is guessed. What you say in a chat lands here too. A change can be undone under Memories.',
      )}
    >
      <form className="mp-stack" onSubmit={action.submits(save)}>
        <div className="mp-grid">
          <InputField title={t('怎么称呼你', 'What to call you')} {...bound('name')} />
          <SelectField
            title={t('性别', 'Gender')}
            {...bound('gender')}
            of={{
              '': t('不填', 'Not given'),
              male: t('男', 'Male'),
              female: t('女', 'Female'),
              other: t('其他', 'Other'),
            }}
          />
          <InputField
            title={t('生日', 'Birthday')}
            placeholder={t('月-日，如 03-02', 'MM-DD, as in 03-02')}
            {...bound('birthday')}
          />
        </div>
        <InputField title={t('你们怎么认识的', 'How you met')} {...bound('met')} />
        {(Object.keys(typed) as (keyof Known)[]).some((field) => from?.[field] !== known[field]) && (
          <ChangedElsewhere />
        )}
        <Submit>{t('保存', 'Save')}</Submit>
        <Outcome of={action} />
      </form>
    </Section>
  )
}

function Age(): ReactNode {
  const { role, name } = useCharacter()
  const { answer: minor, error } = useAnswer('page.minor', {})
  const title = t('年龄', 'Age')
  if (minor === undefined) return <Outcome of={{ error }} />
  if (minor === null)
    return (
      <Section title={title}>
        <p className="mp-hint">
          {t(
            `${name}没有把你当作未成年人。未成年的话，在聊天里说一声，就只会当朋友。`,
            `${name} does not take you for a minor. If you are one, say so in the chat, and you get a friend and nothing more.`,
          )}
        </p>
      </Section>
    )
  const { words, at, by } = minor
  const reader =
    by === 'model' ? t('模型从这句话判断的', 'The model judged it from this') : t('因为你说过', 'Because you said')
  return (
    <Section title={title}>
      <p className="mp-warning">
        {t(`${name}把你当作未成年人，所以只当朋友。`, `${name} takes you for a minor, and so is only a friend.`)}
      </p>
      <p className="mp-hint">
        {words ? reader : t('当时的原话没有留下', 'The words that led to it were not kept')}
        {at !== undefined && ` · ${dayOf(at)}`}
      </p>
      {words && <blockquote>{words}</blockquote>}
      <Asking
        label={t('弄错了，我已成年', 'That is a misreading: I am an adult')}
        question={t('确认你已满 18 岁？', 'Do you confirm that you are 18 or older?')}
        yes={t('我已满 18 岁', 'I am 18 or older')}
        act={() => call('page.liftMinor', { role })}
      />
    </Section>
  )
}

export const Profile = (): ReactNode => (
  <>
    <Basics />
    <Age />
  </>
)
