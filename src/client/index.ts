/** The browser half's entry: it adds the style sheets, the messenger and the settings page to DSH's web app. */
import base from './base.css'
import bubbles from './chat/bubbles.css'
import chat from './chat/chat.css'
import { registerChat } from './chat/index.js'
import { safely } from './faults.js'
import { type ClientContext, setHost } from './host.js'
import { registerPage } from './page/index.js'
import now from './page/now.css'
import page from './page/page.css'
import past from './page/past.css'
import tabs from './page/tabs.css'

/** Naming a service that the host lacks would stop the whole app, so only those that every host has are here. */
export const inject = ['slots', 'connection']

function addStyle(): () => void {
  const style = document.createElement('style')
  // Between two rules of equal specificity, the later sheet wins.
  style.textContent = [base, chat, bubbles, page, now, tabs, past].join('')
  document.head.append(style)
  return () => style.remove()
}

export function apply(ctx: ClientContext): void {
  setHost(ctx)
  for (const register of [() => ctx.effect(addStyle), registerChat, registerPage]) safely(register)
}
