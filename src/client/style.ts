/** All the style sheets. Where two rules weigh the same, the later sheet wins. */
import base from './base.css'
import bubbles from './chat/bubbles.css'
import chat from './chat/chat.css'
import agenda from './page/agenda.css'
import character from './page/character.css'
import feed from './page/feed.css'
import memories from './page/memories.css'
import now from './page/now.css'
import page from './page/page.css'
import settings from './page/settings.css'
import phone from './phone/phone.css'

/** Adds them to the document, until the returned function is called. */
export function addStyle(): () => void {
  const style = document.createElement('style')
  style.textContent = [base, chat, bubbles, page, now, agenda, feed, memories, character, settings, phone].join('')
  document.head.append(style)
  return () => style.remove()
}
