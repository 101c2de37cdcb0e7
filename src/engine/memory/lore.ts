/** Background that is cued only when the user touches on it. */
import { fold } from '../../text/script.js'
import type { Scene } from '../scene.js'
import type { Lore } from './lore-shape.js'
import { costOf } from './room.js'

export { loreShape } from './lore-shape.js'

/** Estimated tokens of lore in one cue. An entry that is longer by itself is cut to fit. */
const BUDGET = 300

function fitted(content: string, room: number): { content: string; cost: number } {
  let cost = 0
  let length = 0
  for (const character of content) {
    if (cost + costOf(character) > room) break
    cost += costOf(character)
    length += character.length
  }
  return { content: content.slice(0, length), cost }
}

/** As much of an entry's start as one cue can hold. */
export const fitForCue = (content: string): string => fitted(content, BUDGET).content

/** A Latin key matches as a whole word, so that `art` is not found in `party`. */
function mentions(message: string, key: string): boolean {
  const isWord = (character: string | undefined): boolean => /[a-z0-9]/.test(character ?? '')
  for (let at = message.indexOf(key); at >= 0; at = message.indexOf(key, at + 1)) {
    const joined =
      (isWord(key[0]) && isWord(message[at - 1])) || (isWord(key.at(-1)) && isWord(message[at + key.length]))
    if (!joined) return true
  }
  return false
}

const prepared = new WeakMap<Lore, (Lore[number] & { index: number })[]>()

function prepare(lore: Lore): (Lore[number] & { index: number })[] {
  const entries =
    prepared.get(lore) ??
    lore
      .map((entry, index) => ({
        ...entry,
        index,
        keys: entry.keys.map(fold),
        secondaryKeys: entry.secondaryKeys.map(fold),
        excludeKeys: entry.excludeKeys?.map(fold),
        alsoKeys: entry.alsoKeys?.map((keys) => keys.map(fold)),
      }))
      .sort((a, b) => Number(a.constant) - Number(b.constant) || b.order - a.order)
  prepared.set(lore, entries)
  return entries
}

/** Whether the key, where the message has it, names somebody of the user's and not the one in her life. */
function isTheirs(message: string, key: string, theyHave: (name: string) => boolean): boolean {
  const before = message.slice(Math.max(0, message.indexOf(key) - 14), message.indexOf(key))
  if (/你[们的那家].{0,5}$|\byour [a-z ]*$/.test(before)) return false
  const isName = /^[老小阿].{1,2}$|^.[哥姐总叔]$/.test(key) && /(?:我[们的家].{0,4}|[他她]叫)$/.test(before)
  return isName || /\b(?:my|our) (?:[a-z]+,? ){1,2}$/.test(before) || theyHave(key)
}

/**
 * The entries for a folded message, leaving out those that the chat has been `told` since its briefing.
 * `theyHave`: whether one of the user's own people or pets has a folded name.
 */
export function loreFor(
  message: string,
  told: readonly number[],
  scene: Scene,
  theyHave: (name: string) => boolean = () => false,
): { index: number; content: string }[] {
  const found = (key: string): boolean => mentions(message, key)
  const hers = (key: string): boolean => found(key) && !isTheirs(message, key, theyHave)
  const chosen: { index: number; content: string }[] = []
  let room = BUDGET
  for (const entry of prepare(scene.persona.lore)) {
    const keyed = entry.keys.some(hers) && (entry.secondaryKeys.length === 0 || entry.secondaryKeys.some(found))
    if (!(keyed || entry.constant) || told.includes(entry.index)) continue
    if (entry.excludeKeys?.some(found) || (!entry.constant && entry.alsoKeys?.some((keys) => !keys.some(found))))
      continue
    const { content, cost } = fitted(entry.content, room)
    if (content !== entry.content && chosen.length > 0) continue
    chosen.push({ index: entry.index, content })
    room -= cost
  }
  return chosen
}
