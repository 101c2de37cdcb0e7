/** Her reply is logged whole. On screen its bubbles follow one another, each after the time it would take to type. */
import { useEffect, useState } from 'react'
import type { Message } from './thread.js'

const TYPING = { least: 500, perCharacter: 130, most: 3000 }

export interface Pace {
  readonly key: string
  readonly shown: number
}

const typingTime = (bubble: string): number => Math.min(TYPING.least + bubble.length * TYPING.perCharacter, TYPING.most)

/**
 * How much to show of the chat's last message, while that is less than all of it. The first bubble shows at once,
 * since the model's time was its typing. Pass `atOnce` for history, and for whatever else nobody should wait for.
 */
export function usePace(message: Message | undefined, atOnce: boolean): Pace | undefined {
  const [pace, setPace] = useState<Pace>()
  const key = message?.key ?? ''
  const shown = pace?.key === key ? pace.shown : 1
  const next = message?.bubbles[shown]

  useEffect(() => {
    if (next === undefined) return
    if (atOnce) return setPace({ key, shown: Number.POSITIVE_INFINITY })
    const timer = setTimeout(() => setPace({ key, shown: shown + 1 }), typingTime(next))
    return () => clearTimeout(timer)
  }, [key, shown, next, atOnce])

  return next === undefined || atOnce ? undefined : { key, shown }
}
