/** The Feed tab: her days as posts. A reply goes to her latest chat, and opens it. */
import type { ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { safely } from '../faults.js'
import { openChat } from '../host.js'
import { ownZone, words } from '../language.js'
import { Avatar } from '../pictures.js'
import { useAction, useCharacter, useDraft, useQuery } from './hooks.js'
import { Hint, List, Outcome, onEscape, QuietButton, Section, Submit, usePopup } from './parts.js'

function Post({ id, text, about, when, reply: quotation }: Answer<'page.feed'>[number]): ReactNode {
  const { name } = useCharacter()
  const action = useAction()
  const { isOpen, open, close } = usePopup(null)
  const { value: typed = '', set } = useDraft<string>(`reply/${id}`)
  const say = words().now
  async function send(): Promise<string | undefined> {
    if (!typed.trim()) return
    const { chat } = await call('chat.post', { text: quotation + typed.trim(), zone: ownZone() })
    safely(() => openChat(chat))
    set()
    close()
    // The host gives a plugin no way to close its settings, but closes them on Escape.
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }))
    return say.sent
  }
  return (
    <li className="mp-item mp-post">
      <Avatar name={name} />
      <div className="mp-grow">
        <b>{name}</b>
        <p className="mp-text">{text}</p>
        <div className="mp-row">
          <Hint>{about ? `${when} · ${about}` : when}</Hint>
          <QuietButton label={say.reply} aria-expanded={isOpen} onClick={open} />
        </div>
        {(isOpen || typed) && (
          <form className="mp-line" onKeyDown={isOpen ? onEscape(close) : undefined} onSubmit={action.submit(send)}>
            <input
              ref={(input) => void (isOpen && !typed && input?.focus())}
              required
              aria-label={say.replyTo(name)}
              placeholder={say.replyHint}
              value={typed}
              onChange={({ target }) => set(target.value)}
            />
            <Submit label={say.send} />
          </form>
        )}
        <Outcome {...action} />
      </div>
    </li>
  )
}

export function Feed(): ReactNode {
  const { name } = useCharacter()
  const { answer: posts, error } = useQuery('page.feed', {})
  if (!posts) return <Outcome error={error} />
  return (
    <Section title={words().now.feed(name)}>
      <List of={posts} row={(post) => <Post key={post.id} {...post} />} empty={words().now.noPosts} />
    </Section>
  )
}
