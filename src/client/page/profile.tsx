/** The You tab: who the user is to her. */
import type { ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { formatDay, words } from '../language.js'
import { Field } from './forms.js'
import { useAction, useCharacter, useDraft, useQuery } from './hooks.js'
import { both, ConfirmButton, Hint, Outcome, Section, Submit, Warning } from './parts.js'

type Stored = Answer<'page.profile'>

function Basics(): ReactNode {
  const { role, name } = useCharacter()
  const action = useAction()
  const { answer: stored, error, put } = useQuery('page.profile', {})
  // Only the fields that were typed in are sent, so what she learns in a chat meanwhile is not overwritten.
  const draft = useDraft<{ from: Stored; typed: Record<string, string> }>('profile')
  if (!stored) return <Outcome error={error} />

  const { from = stored, typed = {} } = draft.value ?? {}
  const say = words().profile
  const bound = (field: keyof Stored) => ({
    path: field,
    value: typed[field] ?? stored[field] ?? '',
    set: (text: string) => draft.set({ from, typed: { ...typed, [field]: text } }),
  })
  const isStale = (Object.keys(typed) as (keyof Stored)[]).some((field) => from[field] !== stored[field])
  async function save(): Promise<string> {
    put(await call('page.setProfile', { role, fields: typed, was: stored }))
    if (draft.latest() === draft.value) draft.set()
    return words().page.saved
  }
  return (
    <Section title={say.title(name)} hint={say.hint}>
      <form className="mp-stack" onSubmit={action.submit(save)}>
        <div className="mp-grid">
          <Field label={say.name} bound={bound('name')} />
          <Field label={say.gender} options={say.genders} bound={bound('gender')} />
          <Field label={say.birthday} placeholder={say.birthdayExample} bound={bound('birthday')} />
        </div>
        <Field label={say.met} bound={bound('met')} />
        <Warning>{isStale && words().page.changedElsewhere}</Warning>
        <Submit label={words().page.save} />
        <Outcome {...action} />
      </form>
    </Section>
  )
}

function Age(): ReactNode {
  const { role, name } = useCharacter()
  const { answer: minor, error } = useQuery('page.minor', {})
  if (minor === undefined) return <Outcome error={error} />

  const say = words().profile
  const source = !minor?.words ? say.wordsNotKept : minor.by === 'model' ? say.modelJudged : say.youSaid
  const lift = () => call('page.liftMinor', { role })
  return (
    <Section title={say.age}>
      <Warning>{minor && say.minor(name)}</Warning>
      <Hint>{minor ? source + (minor.at === undefined ? '' : ` · ${formatDay(minor.at)}`) : say.notMinor(name)}</Hint>
      {minor?.words && <blockquote>{minor.words}</blockquote>}
      {minor && <ConfirmButton quiet label={say.lift} question={say.liftQuestion} yes={say.liftYes} act={lift} />}
    </Section>
  )
}

export const Profile = (): ReactNode => both(<Basics />, <Age />)
