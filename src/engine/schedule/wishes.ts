/** What she wants over months, and how far she has got. */
import { hash } from '../../base/random.js'
import { addDays, daysBetween } from '../../base/time.js'
import type { Scene } from '../scene.js'

/** Days between two steps of a shipped wish, and between the first steps of two. */
const STEP = 25
const APART = 12

export interface Wish {
  readonly key: number
  readonly wish: string
  /** Its latest step, and when that was taken. */
  readonly stands: string
  readonly on: string
}

/** A written wish takes the place of the shipped one of its name. */
export function wishesAt(bornOn: string, scene: Scene): Wish[] {
  const own = scene.days?.wishes ?? []
  const shipped = scene.persona.life.wishes.flatMap(({ wish, steps }, index) => {
    const step = Math.min(steps.length - 1, Math.floor((daysBetween(bornOn, scene.date) - index * APART) / STEP))
    const stands = steps[step]
    if (stands === undefined || own.some((other) => other.wish === wish)) return []
    return [{ wish, stands, on: addDays(bornOn, index * APART + step * STEP) }]
  })
  return [...own, ...shipped].map((each) => ({ ...each, key: hash(each.wish, each.stands) }))
}
