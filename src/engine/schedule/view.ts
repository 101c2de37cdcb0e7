/** The feed of her days. */

import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { whenWords } from '../agenda/words.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { expand } from '../turn/frame.js'
import { FEED_DAYS, postsOf } from './index.js'
import { wholeWords } from './words.js'

const QUOTED = 40

export interface Post {
  readonly id: string
  readonly at: number
  /** In her own words. */
  readonly text: string
  /** The story or the wish that it belongs to. */
  readonly about?: string
  /** Its time, in the user's language and zone. */
  readonly when: string
  /** What a chat message starts with to answer it. */
  readonly reply: string
}

/** Newest first. */
export function feedOf(state: State, scene: Scene, days = FEED_DAYS): Post[] {
  const { you } = WORDS[scene.userLanguage].turn
  return postsOf(state.bornOn, days, scene).map((post) => {
    const { key, at, about } = post
    const text = expand(wholeWords(post, scene), scene, you)
    const when = whenWords({ at }, scene.userLanguage, scene)
    return {
      id: `${key}@${at}`,
      at,
      text,
      ...(about && { about }),
      when,
      reply: `「${quote(text, QUOTED).replace(/[「」]/g, '')}」\n`,
    }
  })
}
