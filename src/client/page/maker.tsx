/** Making a character from a few sentences, and saving the form of a new or a saved one. */
import { type ReactNode, useState } from 'react'
import { queue } from '../../base/queue.js'
import { type Answer, call, type Payload, Refusal } from '../call.js'
import { words } from '../language.js'
import { Checkbox, Control } from './forms.js'
import { useAction, useDraft, useQuery } from './hooks.js'
import { SwitchNow } from './import.js'
import { Button, ClosePopup, Confirm, Hint, Outcome, QuietButton, Section, Submit, usePopup } from './parts.js'
import { type Sheet, SheetFields } from './sheet.js'

type Draft = Answer<'page.openCharacter'>
type Editing = ReturnType<typeof useCharacterDraft>
type Saved = { id: string; name: string }

const TYPING_PAUSE_MS = 400
/** So that a draft which is still on its way to the host does not come back once it is saved or discarded. */
const inOrder = queue()

/** The draft of a saved character, or with no `id` of the new one. The host keeps it, and is sent each edit. */
export function useCharacterDraft(id?: string, mayBeKept = true) {
  const typed = useDraft<Draft>(`character/${id ?? ''}`, { shared: true })
  const { answer: kept, put } = useQuery('page.draft', mayBeKept && !typed.value ? { id } : undefined)
  const { value: isAsking, set: setAsking } = useDraft<true>(`asking/${id ?? ''}`, { shared: true })
  const draft = typed.value ?? kept?.draft
  function show(shown?: Draft): void {
    typed.set(shown)
    put({ draft: undefined, writing: undefined, error: undefined })
  }
  return {
    id,
    draft,
    writing: isAsking ?? kept?.writing,
    /** Why the model did not write it. The page may have been closed at the time. */
    error: kept?.error,
    open: async () => typed.set(await call('page.openCharacter', { id })),
    edit(edited: Draft): void {
      typed.set(edited)
      // If this fails, the page still has the draft, and the next edit sends it again.
      const keep = () => typed.latest() === edited && call('page.keepDraft', { id, draft: edited }).catch(() => {})
      setTimeout(() => inOrder(async () => keep()), TYPING_PAUSE_MS)
    },
    discard: () => inOrder(() => call('page.keepDraft', { id }).then(() => show())),
    async write(wish = ''): Promise<void> {
      setAsking(true)
      await call('page.draftCharacter', { id, wish, draft })
        .then((written) => show(written ?? undefined))
        .finally(setAsking)
    },
  }
}

/** Drops the rows that were added and not filled in. */
const withoutBlankRows = ({ lore, life, ...sheet }: Sheet): Sheet => ({
  ...sheet,
  lore: lore.filter(({ keys, content }) => keys.join('') || content),
  life: {
    moments: life.moments.filter(({ items }) => items.join('')),
    stories: life.stories.filter(({ title, beats }) => title || beats.join('')),
  },
})

/** A refusal of a day's order names its slots, and a setting, as a file does. */
function inFormWords(error: unknown): never {
  if (!(error instanceof Refusal && error.path?.endsWith('.at'))) throw error
  const { slots, shiftHours } = words().maker
  const labels = new Map(Object.entries({ ...slots, shiftHours }))
  throw new Refusal(
    error.message.replace(/\w+/g, (word) => labels.get(word) ?? word),
    error.path,
  )
}

const Writing = (): ReactNode => (
  <p className="mp-hint" role="status">
    {words().maker.writing}
  </p>
)

export function DraftForm({ editing, onSaved }: { editing: Editing; onSaved(saved: Saved): void }): ReactNode {
  const { id, draft, writing } = editing
  const action = useAction()
  const [question, setQuestion] = useState<Answer<'page.saveCharacter'>['ask']>()
  const [afresh, setAfresh] = useState(false)
  const say = words().maker
  const discard = usePopup(<Confirm question={say.discardQuestion} yes={say.discardYes} act={editing.discard} />)
  if (!draft) return null
  if (writing) return <Writing />

  const { sheet, was, dropped } = draft
  const isUnchanged = id !== undefined && JSON.stringify(sheet) === JSON.stringify(was)
  const save = async (answers: Partial<Payload<'page.saveCharacter'>> = {}): Promise<void> => {
    const tidy = { ...draft, sheet: withoutBlankRows(sheet) }
    editing.edit(tidy)
    const saved = await call('page.saveCharacter', { id, draft: tidy, overwrite: false, ...answers }).catch(inFormWords)
    setQuestion(saved.ask)
    if (saved.id === undefined) return
    await editing.discard()
    onSaved({ id: saved.id, name: sheet.name })
  }
  return (
    <form className="mp-editor mp-sheet" aria-label={sheet.name} onSubmit={action.submit(() => save())}>
      {id ? <Hint>{say.editHint}</Hint> : <p role="status">{say.unsaved}</p>}
      <Hint>{dropped > 0 && say.dropped(dropped)}</Hint>
      <SheetFields
        form={{ value: sheet, set: (edited) => editing.edit({ ...draft, sheet: edited }) }}
        firstName={was?.name}
        isNew={!id}
      />
      {Object.keys(sheet.routine.workday ?? {}).length === 0 && (
        <Button label={say.giveLife} onClick={action.click(() => editing.write())} />
      )}
      <div className="mp-footer">
        <Outcome error={action.error ?? editing.error} />
        <div className="mp-buttons mp-wrap">
          <Submit label={say.save} />
          {isUnchanged && <QuietButton label={words().page.cancel} onClick={action.click(editing.discard)} />}
          {!isUnchanged && <QuietButton label={say.discard} onClick={discard.open} />}
        </div>
        {discard.popup}
        <ClosePopup.Provider value={() => setQuestion(undefined)}>
          {question === 'overwrite' && (
            <Confirm question={words().page.changedElsewhere} yes={say.save} act={() => save({ overwrite: true })} />
          )}
          {question === 'memories' && (
            <Confirm
              question={say.leftBehind(sheet.name)}
              yes={say.save}
              act={() => save({ memories: afresh ? 'erase' : 'inherit' })}
            >
              <Checkbox checked={afresh} onChange={() => setAfresh(!afresh)}>
                {say.startAfresh}
              </Checkbox>
            </Confirm>
          )}
        </ClosePopup.Provider>
      </div>
    </form>
  )
}

export function Maker(): ReactNode {
  const editing = useCharacterDraft()
  const { draft, writing } = editing
  const action = useAction()
  const wish = useDraft<string>('wish', { shared: true })
  const [saved, setSaved] = useState<Saved>()
  const say = words().maker
  const start = (begin: () => Promise<void>) =>
    action.click(() => {
      setSaved(undefined)
      return begin()
    })
  function onSaved(character: Saved): void {
    setSaved(character)
    wish.set()
  }
  return (
    <Section title={say.title} hint={say.hint}>
      {draft ? (
        <DraftForm editing={editing} onSaved={onSaved} />
      ) : (
        <>
          <Control rows={3} aria-label={say.wish} placeholder={say.wishExample} bound={{ ...wish, path: 'wish' }} />
          <div className="mp-buttons mp-wrap">
            <Button label={say.write} look="main" disabled={writing} onClick={start(() => editing.write(wish.value))} />
            <Button label={say.useTemplate} disabled={writing} onClick={start(editing.open)} />
          </div>
          {writing ? <Writing /> : <Outcome error={action.error ?? editing.error} />}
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
