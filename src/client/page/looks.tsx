/** Pictures: each character's portrait, and the avatar and stickers of the one in use. */
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Avatar } from '../avatar.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { usePicture } from '../picture.js'
import { useAction, useCharacter } from './asking.js'
import { base64Of, FileButton } from './files.js'
import { useKept } from './kept.js'
import { Button, InputField, Outcome, Removable, Section, Submit } from './parts.js'
import { Restore } from './restore.js'

const PICTURES = 'image/png,image/jpeg,image/webp,image/gif'

/** A card's picture can be many megabytes, so it is fetched only once its row can be seen. */
export function Portrait({ id, name }: { readonly id: string; readonly name: string }): ReactNode {
  const frame = useRef<HTMLSpanElement>(null)
  const [url, setUrl] = useState<string>()
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      observer.disconnect()
      call('page.avatar', { id }).then(
        (picture) => picture && setUrl(`data:${picture.type};base64,${picture.base64}`),
        () => setUrl(undefined),
      )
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

function Sticker({ name }: { readonly name: string }): ReactNode {
  const { role } = useCharacter()
  const [url, broken] = usePicture('stickers', name)
  return (
    <Removable
      question={t(`删除表情“${name}”？`, `Remove the sticker “${name}”?`)}
      act={() => call('page.removeSticker', { role, name })}
    >
      <span className="mp-sticker">{url && <img src={url} alt="" onError={broken} />}</span>
      <p className="mp-grow">{name}</p>
    </Removable>
  )
}

function NewSticker(): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const { value: draft, keep } = useKept<{ file: File; name: string }>('new sticker')
  const choose = ([file]: File[]): void => file && keep({ file, name: file.name.replace(/\.\w+$/, '') })
  if (!draft)
    return (
      <div>
        <FileButton accept={PICTURES} chosen={choose}>
          {t('添加表情', 'Add a sticker')}
        </FileButton>
      </div>
    )
  const add = async (): Promise<void> => {
    await call('page.addSticker', { role, name: draft.name, base64: await base64Of(draft.file) })
    keep()
  }
  return (
    <form className="mp-editor" onSubmit={action.submits(add)}>
      <InputField
        title={t(
          '它表达什么？模型只看得到这个名字，如：委屈',
          'What does it say? The model sees only this name, as in: sulking',
        )}
        required
        value={draft.name}
        onChange={({ target }) => keep({ ...draft, name: target.value })}
      />
      <Outcome of={action} />
      <div className="mp-buttons">
        <Submit>{t('添加', 'Add')}</Submit>
        <Button onClick={() => keep()}>{t('取消', 'Cancel')}</Button>
      </div>
    </form>
  )
}

export function Looks({ stickers }: { readonly stickers: readonly string[] }): ReactNode {
  const { role, name } = useCharacter()
  const action = useAction()
  const setAvatar = ([file]: File[]): void =>
    void (file && action.run(async () => call('page.setAvatar', { role, base64: await base64Of(file) })))
  return (
    <Section title={t(`${name}的头像和表情`, `Avatar and stickers of ${name}`)}>
      <div className="mp-line">
        <Avatar name={name} />
        <FileButton accept={PICTURES} chosen={setAvatar}>
          {t('换头像', 'Change the avatar')}
        </FileButton>
      </div>
      <Outcome of={action} />
      <Restore part="avatar" />
      <ul>
        {stickers.map((sticker) => (
          <Sticker key={sticker} name={sticker} />
        ))}
      </ul>
      <NewSticker />
    </Section>
  )
}
