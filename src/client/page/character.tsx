/** The Character tab: the characters, each with its form, and the pictures of the one in use. */
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { type Answer, call, type Payload } from '../call.js'
import { words } from '../language.js'
import { Avatar, PICTURE_TYPES, usePicture } from '../pictures.js'
import { Checkbox, Field, Form } from './forms.js'
import { type Receipt, receiptFor, useAction, useCharacter, useDraft, useQuery, useReceipt } from './hooks.js'
import { DropZone, FileButton, readAsBase64 } from './import.js'
import { DraftForm, Maker, useCharacterDraft } from './maker.js'
import { Button, Confirm, ConfirmButton, Hint, List, Outcome, QuietButton, Row, Section, usePopup } from './parts.js'

type Persona = Answer<'page.character'>['personas'][number]

/** Offers to give a shipped character back a part that the user has changed. */
export function Restore({ part, of }: { part: Payload<'page.restore'>['part']; of?: Persona }): ReactNode {
  const inUse = useCharacter().role
  const { answer } = useQuery('page.character', of ? undefined : {})
  const { id: role = inUse, edited } = of ?? answer?.personas.find(({ id }) => id === inUse) ?? {}
  if (!edited?.[part]) return null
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

function PersonaRow(persona: Persona): ReactNode {
  const { id, name, description, shipped } = persona
  const editing = useCharacterDraft(id, persona.hasDraft)
  const isOpen = Boolean(editing.draft)
  const isInUse = useCharacter().role === id
  const action = useAction()
  const [saved, setSaved] = useState<Receipt<string>>()
  const receipt = useReceipt(saved)
  const [withState, setWithState] = useState(false)
  const say = words().character
  const remove = () => editing.discard().then(() => call('page.removeCharacter', { id, state: withState }))
  const removal = usePopup(
    <Confirm question={say.removeQuestion(name)} act={remove}>
      <Checkbox checked={withState} onChange={() => setWithState(!withState)}>
        {say.removeMemories(name)}
      </Checkbox>
    </Confirm>,
  )
  const title = useRef<HTMLDivElement>(null)
  /** The form is longer than the window, so it opens, and closes, with its row at the top. */
  const reveal = () => requestAnimationFrame(() => title.current?.scrollIntoView())
  const open = action.click(() => editing.open().then(reveal))
  function onSaved(): void {
    setSaved(receiptFor(words().page.saved))
    reveal()
  }
  const switchTo = action.click(() => call('page.switch', { to: id }))
  const icon = isInUse ? <Avatar name={name} /> : <Portrait id={id} name={name} />
  const buttons = (
    <>
      {!isOpen && <QuietButton label={words().page.edit} aria-label={say.edit(name)} onClick={open} />}
      {!shipped && <QuietButton label={words().page.remove} onClick={removal.open} />}
      {isInUse && <span className="mp-badge">{say.inUse}</span>}
      {!isInUse && <Button label={say.switch} aria-label={say.switchTo(name)} onClick={switchTo} />}
    </>
  )
  const below = (
    <>
      {removal.popup}
      <Outcome {...action} />
      {isOpen && <DraftForm editing={editing} onSaved={onSaved} />}
      <Outcome done={receipt} />
      {!isOpen && <Restore part="prose" of={persona} />}
      {!isOpen && <Restore part="data" of={persona} />}
    </>
  )
  return (
    <Row wraps buttons={buttons} below={below}>
      <div ref={title} className="mp-line">
        {icon}
        <div>
          <p>
            {name} <span className="mp-hint">{id !== name && id}</span>
          </p>
          <Hint>{description}</Hint>
        </div>
      </div>
    </Row>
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
        bound={{ path: 'name', value: value.name, set: (name: string) => set({ ...value, name }) }}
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
  const { answer, error } = useQuery('page.character', {})
  if (!answer) return <Outcome error={error} />

  const say = words().character
  const current = answer.personas.find(({ id }) => id === role)
  return (
    <>
      <Section title={say.title} hint={say.hint}>
        <List of={answer.personas} row={(persona) => <PersonaRow key={persona.id} {...persona} />} />
        <DropZone invitation={say.dropCard} />
      </Section>
      <Maker />
      {current && <Pictures {...current} />}
    </>
  )
}
