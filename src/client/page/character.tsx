/** The Character tab: the characters, and the prose, language and pictures of the one in use. */
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { LANGUAGE_NAMES } from '../../language/browser.js'
import { type Answer, call, type Payload } from '../call.js'
import { words } from '../language.js'
import { Avatar, PICTURE_TYPES, usePicture } from '../pictures.js'
import { Checkbox, Control, Field, Form } from './forms.js'
import { useAction, useCharacter, useDraft, useQuery } from './hooks.js'
import { DropZone, FileButton, readAsBase64 } from './import.js'
import { Maker } from './maker.js'
import {
  Button,
  both,
  Confirm,
  ConfirmButton,
  Hint,
  List,
  Outcome,
  QuietButton,
  Row,
  Section,
  usePopup,
  Warning,
} from './parts.js'

type Persona = Answer<'page.character'>['personas'][number]

/** Offers to give a shipped character back a part that the user has changed. */
export function Restore({ part }: { part: Payload<'page.restore'>['part'] }): ReactNode {
  const { role } = useCharacter()
  const { answer } = useQuery('page.character', {})
  if (!answer?.personas.find(({ id }) => id === role)?.edited[part]) return null
  const say = words().character
  const [label, question] = [say.restore(say.parts[part]), say.restoreQuestion(say.parts[part])]
  const restore = () => call('page.restore', { role, part })
  return <ConfirmButton quiet label={label} question={question} yes={words().page.restore} act={restore} />
}

/** The avatar of a character that is not in use. It can be many megabytes, so it is fetched only once it can be seen. */
function Portrait({ id, name }: { id: string; name: string }): ReactNode {
  const frame = useRef<HTMLSpanElement>(null)
  const [url, setUrl] = useState<string>()
  useEffect(() => {
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      observer.disconnect()
      const picture = await call('page.avatar', { id }).catch(() => null)
      if (picture) setUrl(`data:${picture.type};base64,${picture.base64}`)
    })
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [id])
  return (
    <span ref={frame} className="mm-avatar" aria-hidden>
      {url ? <img src={url} alt="" onError={() => setUrl(undefined)} /> : [...name][0]}
    </span>
  )
}

function PersonaRow({ id, name, description, shipped }: Persona): ReactNode {
  const isInUse = useCharacter().role === id
  const action = useAction()
  const [withState, setWithState] = useState(false)
  const say = words().character
  const removal = usePopup(
    <Confirm question={say.removeQuestion(name)} act={() => call('page.removeCharacter', { id, state: withState })}>
      <Checkbox checked={withState} onChange={() => setWithState(!withState)}>
        {say.removeMemories(name)}
      </Checkbox>
    </Confirm>,
  )
  const switchTo = action.click(() => call('page.switch', { to: id }))
  const icon = isInUse ? <Avatar name={name} /> : <Portrait id={id} name={name} />
  const buttons = (
    <>
      {!shipped && <QuietButton label={words().page.remove} onClick={removal.open} />}
      {isInUse && <span className="mp-badge">{say.inUse}</span>}
      {!isInUse && <Button label={say.switch} aria-label={say.switchTo(name)} onClick={switchTo} />}
    </>
  )
  return (
    <Row icon={icon} buttons={buttons} below={both(removal.popup, <Outcome {...action} />)}>
      <p>
        {name} <span className="mp-hint">{id !== name && id}</span>
      </p>
      <Hint>{description}</Hint>
    </Row>
  )
}

function Prose({ prose, onSaved }: { prose: string; onSaved(prose: string): void }): ReactNode {
  const { role, name } = useCharacter()
  const action = useAction()
  // `from` is the prose that the edit began from.
  const { value: draft, latest, set } = useDraft<{ from: string; text: string }>('prose')
  const { from = prose, text = prose } = draft ?? {}
  const say = words().character
  const edit = (typed: string) => set(typed === prose ? undefined : { from, text: typed })
  async function save(): Promise<string> {
    const saved = await call('page.saveProse', { role, was: prose, prose: text })
    const typedSince = latest() !== draft && latest()
    onSaved(saved)
    set(typedSince ? { ...typedSince, from: saved } : undefined)
    return words().page.saved
  }
  return (
    <Section title={say.proseOf(name)} hint={say.proseHint}>
      <Control rows={14} aria-label={say.prose} bound={{ value: text, set: edit }} />
      <Warning>{from !== prose && words().page.changedElsewhere}</Warning>
      <div className="mp-buttons">
        <Button label={say.saveProse} look="main" aria-disabled={!draft} onClick={draft && action.click(save)} />
        {draft && <Button label={say.discardChanges} onClick={() => set()} />}
      </div>
      <Outcome error={action.error} done={draft ? undefined : action.done} />
      <Restore part="prose" />
      <Restore part="data" />
    </Section>
  )
}

function Language({ name, language: value }: Persona): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const title = words().character.languageOf(name)
  const set = (language: typeof value) => action.run(() => call('page.setLanguage', { role, language }))
  return (
    <Section title={title} hint={words().character.languageHint}>
      <Control aria-label={title} options={LANGUAGE_NAMES} bound={{ value, set }} />
      <Outcome {...action} />
    </Section>
  )
}

function Sticker({ name }: { name: string }): ReactNode {
  const { role } = useCharacter()
  const picture = usePicture('stickers', name)
  const icon = <span className="mp-sticker">{picture && <img alt="" {...picture} />}</span>
  const remove = () => call('page.removeSticker', { role, name })
  return (
    <Row icon={icon} removal={<Confirm question={words().character.removeSticker(name)} act={remove} />}>
      <p>{name}</p>
    </Row>
  )
}

function NewSticker(): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const { value, set } = useDraft<{ file: File; name: string }>('new sticker')
  const say = words().character
  const choose = (file: File) => set({ file, name: file.name.replace(/\.\w+$/, '') })
  if (!value)
    return (
      <div>
        <FileButton label={say.addSticker} accept={PICTURE_TYPES} onChosen={choose} />
      </div>
    )
  const add = async () => call('page.addSticker', { role, name: value.name, base64: await readAsBase64(value.file) })
  return (
    <Form action={action} save={add} saveLabel={say.add} close={set} passive>
      <Field
        label={say.stickerName}
        required
        bound={{ value: value.name, set: (name: string) => set({ ...value, name }) }}
      />
      <Outcome error={action.error} />
    </Form>
  )
}

function Pictures({ name, stickers }: Persona): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const setAvatar = (file: File) =>
    action.run(async () => call('page.setAvatar', { role, base64: await readAsBase64(file) }))
  return (
    <Section title={words().character.picturesOf(name)}>
      <div className="mp-line">
        <Avatar name={name} />
        <FileButton label={words().character.changeAvatar} accept={PICTURE_TYPES} onChosen={setAvatar} />
      </div>
      <Outcome {...action} />
      <Restore part="avatar" />
      <List of={stickers} row={(sticker) => <Sticker key={sticker} name={sticker} />} />
      <NewSticker />
    </Section>
  )
}

export function Character(): ReactNode {
  const { role } = useCharacter()
  const { answer, error, put } = useQuery('page.character', {})
  if (!answer) return <Outcome error={error} />

  const say = words().character
  const current = answer.personas.find(({ id }) => id === role)
  const isUsersOwn = current !== undefined && !current.shipped
  return (
    <>
      <Section title={say.title} hint={say.hint}>
        <List of={answer.personas} row={(persona) => <PersonaRow key={persona.id} {...persona} />} />
        <DropZone invitation={say.dropCard} />
      </Section>
      <Maker lacksRoutine={isUsersOwn && !current.hasRoutine} />
      <Prose prose={answer.prose} onSaved={(prose) => put({ ...answer, prose })} />
      {isUsersOwn && <Language {...current} />}
      {current && <Pictures {...current} />}
    </>
  )
}
