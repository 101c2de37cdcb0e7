/** Making a character from a few sentences, or giving the one in use a routine and a life, and reviewing the draft. */
import { type ReactNode, useState } from 'react'
import { ANY_COMMA, LANGUAGE_NAMES } from '../../language/browser.js'
import { type Answer, call } from '../call.js'
import { words } from '../language.js'
import { type Bound, bind, Control, Field, joined, nonBlank, Repeated } from './forms.js'
import { useAction, useCharacter, useDraft } from './hooks.js'
import { SwitchNow } from './import.js'
import { Button, Confirm, Outcome, QuietButton, Section, usePopup } from './parts.js'

/** `existing`: the draft is for the character in use, and not a new one. */
type Draft = Answer<'page.draftCharacter'> & { existing: boolean }
type Blueprint = Draft['blueprint']
type Day = Blueprint['workday']

const withoutBlanks = (blueprint: Blueprint): Blueprint => ({
  ...blueprint,
  people: blueprint.people.filter(({ name, about }) => name || about),
  emotions: blueprint.emotions.filter(({ name }) => name).map((each) => ({ ...each, words: nonBlank(each.words) })),
  moments: blueprint.moments.filter(({ text }) => text),
  stories: blueprint.stories.map((story) => ({ ...story, beats: nonBlank(story.beats) })),
})

const Fold = ({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode => (
  <details className="mp-fold" open={open}>
    <summary>{title}</summary>
    <div className="mp-stack">{children}</div>
  </details>
)

/** A slot that is left blank keeps the neutral routine's. */
function dayFields({ value: day, set }: Bound<Day>): ReactNode {
  const say = words().maker
  return (Object.entries(say.slots) as [Day[number]['slot'], string][]).map(([slot, name]) => {
    const row: Bound<Day[number]> = {
      value: day.find((each) => each.slot === slot) ?? { slot },
      set: (edited) => set([...day.filter((each) => each.slot !== slot), edited]),
    }
    return (
      <div key={slot} className="mp-slot" title={slot}>
        <span className="mp-hint">{name}</span>
        <Control aria-label={say.timeOf(name)} placeholder="--:--" bound={bind(row, 'at')} />
        <Control aria-label={name} placeholder={say.asUsual} bound={bind(row, 'doing')} />
      </div>
    )
  })
}

/** A list in a fold. Items can be added only if there is a `blank` one to start from. */
function listFields<T>(title: string, bound: Bound<readonly T[]>, fields: (item: Bound<T>) => ReactNode, blank?: T) {
  if (!blank && bound.value.length === 0) return null
  const row = (item: Bound<T>) => <div className="mp-stack mp-grow">{fields(item)}</div>
  const add = blank && { label: words().maker.addRow, item: blank }
  return (
    <Fold title={`${title} · ${bound.value.length}`}>
      <Repeated bound={bound} row={row} className="mp-line mp-item" add={add} />
    </Fold>
  )
}

function BlueprintFields({ form, existing }: { form: Bound<Blueprint>; existing: boolean }): ReactNode {
  const say = words().maker
  const { name } = words().page
  const personFields = (person: Bound<Blueprint['people'][number]>) => (
    <>
      <Control aria-label={name} placeholder={name} bound={bind(person, 'name')} />
      <Control rows={2} aria-label={say.about} placeholder={say.about} bound={bind(person, 'about')} />
    </>
  )
  return (
    <>
      {!existing && (
        <>
          <div className="mp-grid mp-identity">
            <Field label={name} bound={bind(form, 'name')} />
            <Field label={say.kind} options={say.kinds} bound={bind(form, 'kind')} />
            <Field label={say.start} options={say.starts} bound={bind(form, 'start')} />
            <Field label={say.language} options={LANGUAGE_NAMES} bound={bind(form, 'language')} />
          </div>
          <Field label={say.description} bound={bind(form, 'description')} />
          <Field label={say.prose} rows={12} bound={bind(form, 'prose')} />
        </>
      )}
      <Fold title={say.workday} open>
        {dayFields(bind(form, 'workday'))}
      </Fold>
      {form.value.daysOff && <Fold title={say.dayOff}>{dayFields(bind(form, 'weekend'))}</Fold>}
      {listFields(say.people, bind(form, 'people'), personFields, { name: '', aka: [], about: '' })}
      {listFields(say.emotions, bind(form, 'emotions'), (emotion) => (
        <>
          <Control aria-label={name} bound={bind(emotion, 'name')} />
          <Field label={say.stages} rows={3} bound={joined(bind(emotion, 'stages'))} />
          <Field label={say.triggers} bound={joined(bind(emotion, 'words'), say.comma, ANY_COMMA)} />
        </>
      ))}
      {listFields(say.errands, bind(form, 'errands'), (errand) => (
        <>
          <Control aria-label={say.errandWhy} bound={bind(errand, 'why')} />
          <Control aria-label={say.errandBack} bound={bind(errand, 'back')} />
        </>
      ))}
      {listFields(say.moments, bind(form, 'moments'), (moment) => (
        <Control rows={2} aria-label={say.moment} bound={bind(moment, 'text')} />
      ))}
      {listFields(say.stories, bind(form, 'stories'), (story) => (
        <>
          <Control aria-label={name} bound={bind(story, 'title')} />
          <Control rows={5} aria-label={say.beats} bound={joined(bind(story, 'beats'))} />
        </>
      ))}
    </>
  )
}

function Review(props: { draft: Bound<Draft>; onDiscard(): void; onSaved(id: string): void }): ReactNode {
  const { blueprint, dropped, existing } = props.draft.value
  const { role } = useCharacter()
  const action = useAction()
  const say = words().maker
  const discard = usePopup(<Confirm question={say.discardQuestion} yes={say.discardYes} act={props.onDiscard} />)
  const save = () =>
    call('page.saveCharacter', { role, existing, blueprint: withoutBlanks(blueprint) }).then(props.onSaved)
  return (
    <div className="mp-editor">
      <p role="status">{say.unsaved + (dropped > 0 ? say.dropped(dropped) : '')}</p>
      <BlueprintFields form={bind(props.draft, 'blueprint')} existing={existing} />
      <Outcome {...action} />
      <div className="mp-buttons">
        <Button label={say.save} look="main" onClick={action.click(save)} />
        <QuietButton label={say.discard} onClick={discard.open} />
      </div>
      {discard.popup}
    </div>
  )
}

/** `lacksRoutine` is said of the character in use. */
export function Maker({ lacksRoutine }: { lacksRoutine: boolean }): ReactNode {
  const { role, name } = useCharacter()
  const action = useAction()
  const wish = useDraft<string>('wish')
  const { value: draft, set: setDraft } = useDraft<Draft>('blueprint')
  // Kept like a draft, because the model call goes on while the page is closed.
  const { value: { writing, error } = {}, set: setProgress } = useDraft<{ writing?: true; error?: string }>('making')
  const [saved, setSaved] = useState<{ id: string; name: string }>()
  const say = words().maker

  const start = (existing: boolean, request: () => Promise<Answer<'page.draftCharacter'>>) =>
    action.click(async () => {
      setProgress({ writing: true })
      setSaved(undefined)
      await request()
        .then((made) => setDraft({ ...made, existing }))
        .then(() => setProgress())
        .catch(({ message }: Error) => setProgress({ error: message }))
    })
  const write = (existing: boolean) =>
    start(existing, () => call('page.draftCharacter', { role, existing, wish: wish.value ?? '' }))
  const fromTemplate = start(false, () => call('page.template', { role }))
  function onSaved(id: string): void {
    setSaved({ id, name: draft?.blueprint.name ?? id })
    wish.set()
    setDraft()
  }
  return (
    <Section title={say.title} hint={say.hint}>
      {draft ? (
        <Review draft={{ value: draft, set: setDraft }} onDiscard={() => setDraft()} onSaved={onSaved} />
      ) : (
        <>
          <Control rows={3} aria-label={say.wish} placeholder={say.wishExample} bound={wish} />
          <div className="mp-buttons mp-wrap">
            <Button label={say.write} look="main" disabled={writing} onClick={write(false)} />
            {lacksRoutine && <Button label={say.giveLife(name)} disabled={writing} onClick={write(true)} />}
            <Button label={say.useTemplate} disabled={writing} onClick={fromTemplate} />
          </div>
          {writing && (
            <p className="mp-hint" role="status">
              {say.writing}
            </p>
          )}
          <Outcome error={error} />
          {saved && (
            <div className="mp-row mp-done" role="status">
              {say.saved(saved.name)}
              <SwitchNow {...saved} />
            </div>
          )}
        </>
      )}
    </Section>
  )
}
