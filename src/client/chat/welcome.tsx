/** What a blank chat of hers shows: her character's greeting before the first word, or else an invitation. */
import type { ReactNode } from 'react'
import { t } from '../language.js'
import { Hers } from './bubble.js'

export function Greeting({ name, bubbles }: { readonly name: string; readonly bubbles: readonly string[] }): ReactNode {
  return (
    <div className="mm-message mm-greeting" data-mianmian="greeting">
      {bubbles.map((text, at) => (
        <Hers key={at} from={name} text={text} />
      ))}
    </div>
  )
}

export function Invitation({ name, met }: { readonly name: string; readonly met: boolean }): ReactNode {
  return (
    <p className="mm-invitation" data-mianmian="invitation">
      {met
        ? t(`和${name}打个招呼吧，换了会话也还记得你。`, `Say hello. ${name} remembers you from your other chats.`)
        : t(`和${name}打个招呼吧，像给朋友发消息那样就好。`, `Say hello to ${name}, as you would text a friend.`)}
    </p>
  )
}
