/** Her days, as a feed of posts. A reply goes to her latest chat, and opens it. */
import type { ReactNode } from 'react'
import { Avatar } from '../avatar.js'
import { type Answer, call, host } from '../call.js'
import { safely } from '../guarded.js'
import { openChat } from '../host.js'
import { t } from '../language.js'
import { useAction, useAnswer, useCharacter } from './asking.js'
import { useKept } from './kept.js'
import { Button, Empty, Outcome, onEscape, Section, Submit, useOpener } from './parts.js'

type Posted = Answer<'page.feed'>[number]

/** The host gives a plugin no way to close its settings, but closes them on Escape. */
const closeDialog = (): boolean =>
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }))

function Post({ id, text, about, when, reply }: Posted): ReactNode {
  const { name } = useCharacter()
  const action = useAction()
  const { opened, open, close } = useOpener<true>()
  const { value: typed = '', keep } = useKept<string>(`reply/${id}`)
  async function send(): Promise<string> {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone
    const { chat } = await call('chat.post', { text: reply + typed.trim(), zone })
    safely(() => openChat(host, chat))
    keep()
    close()
    closeDialog()
    return t('已发到聊天里', 'Sent to the chat.')
  }
  return (
    <li className="mp-item mp-post">
      <Avatar name={name} />
      <div className="mp-grow">
        <b>{name}</b>
        <p className="mp-text">{text}</p>
        <div className="mp-row">
          <p className="mp-hint">{about ? `${when} · ${about}` : when}</p>
          <Button look="quiet" aria-expanded={opened ?? false} onClick={open(true)}>
            {t('回复', 'Reply')}
          </Button>
        </div>
        {(opened || typed) && (
          <form
            className="mp-line"
            onKeyDown={opened && onEscape(close)}
            onSubmit={action.submits(async () => typed.trim() && send())}
          >
            <input
              ref={(input) => void (opened && !typed && input?.focus())}
              required
              aria-label={t(`回复${name}`, `Reply to ${name}`)}
              placeholder={t('会连同这条一起发到聊天里', 'Goes to the chat, with this post')}
              value={typed}
              onChange={({ target }) => keep(target.value)}
            />
            <Submit>{t('发送', 'Send')}</Submit>
          </form>
        )}
        <Outcome of={action} />
      </div>
    </li>
  )
}

export function Feed(): ReactNode {
  const { name } = useCharacter()
  const { answer: posts, error } = useAnswer('page.feed', {})
  if (!posts) return <Outcome of={{ error }} />
  return (
    <Section title={t(`${name}这些天`, `The days of ${name}`)}>
      <ul>
        {posts.map((post) => (
          <Post key={post.id} {...post} />
        ))}
      </ul>
      {posts.length === 0 && (
        <Empty>
          {t('还没有动态。聊过几次，日子过起来就有了。', 'Nothing yet. Posts come as the days go by and you talk.')}
        </Empty>
      )}
    </Section>
  )
}
