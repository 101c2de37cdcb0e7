/** A persona's lore: background that is cued only when the user touches on it. */
import { memoOn } from '../../base/memo.js'
import { about, flag, type Infer, list, number, object, optional, orElse, text } from '../../base/shape.js'
import { fold } from '../../text/fold.js'
import { mentions } from '../../text/search/words.js'
import { characterCost } from './budget.js'
import { FORMS } from './forms.js'

/** Estimated tokens of lore in one cue. An entry that is longer by itself is cut to fit. */
const BUDGET = 300

const key = text(200, 1)
const keys = orElse(list(key, 200), [])

export const loreShape = list(
  object({
    keys: about('Any of these in a message brings the entry up', keys),
    secondaryKeys: about('If given, one of these must be there too', keys),
    excludeKeys: about('Any of these in the message holds the entry back', optional(list(key, 200))),
    alsoKeys: about(
      'Further lists, of each of which one key must be there too',
      optional(list(list(key, 200, 1), 200)),
    ),
    content: text(20_000, 1),
    constant: about('Told once with every briefing, keys or not', orElse(flag, false)),
    order: about('Higher goes first when not all fit', orElse(number(), 0)),
  }),
  5000,
)

type Lore = Infer<typeof loreShape>

/** As much of an entry's start as `budget` tokens hold, and what that costs. */
function cutToFit(content: string, budget: number): { content: string; cost: number } {
  let cost = 0
  let length = 0
  for (const character of content) {
    if (cost + characterCost(character) > budget) break
    cost += characterCost(character)
    length += character.length
  }
  return { content: content.slice(0, length), cost }
}

export const fitForCue = (content: string): string => cutToFit(content, BUDGET).content

/** The entries in the order in which they get room, with folded keys. Each list in `needs` must have a match. */
const prepare = memoOn((lore: Lore) =>
  lore
    .map(({ content, constant, order, keys, secondaryKeys, alsoKeys = [], excludeKeys = [] }, index) => ({
      index,
      content,
      constant,
      order,
      keys: keys.map(fold),
      needs: [secondaryKeys, ...alsoKeys].filter(({ length }) => length > 0).map((list) => list.map(fold)),
      excludes: excludeKeys.map(fold),
    }))
    .sort((a, b) => Number(a.constant) - Number(b.constant) || b.order - a.order),
)

/**
 * The entries for a folded message, without those that the chat has been `told` since its briefing.
 * `userHas`: whether one of the user's own people or pets has a folded name.
 */
export function loreFor(
  lore: Lore,
  message: string,
  told: readonly number[],
  userHas: (name: string) => boolean,
): { index: number; content: string }[] {
  const found = (key: string): boolean => mentions(message, key)
  // The user may have somebody of the same name as one in her life.
  function meansHers(key: string): boolean {
    const before = message.slice(0, message.indexOf(key)).slice(-14)
    const { hers, theirs, theirsIfNickname, nickname } = FORMS
    const isTheirs = theirs.test(before) || (nickname.test(key) && theirsIfNickname.test(before))
    return hers.test(before) || !(isTheirs || userHas(key))
  }
  const chosen: { index: number; content: string }[] = []
  let left = BUDGET
  for (const { index, constant, keys, needs, excludes, content: whole } of prepare(lore)) {
    const isKeyed = keys.some((key) => found(key) && meansHers(key)) && needs.every((list) => list.some(found))
    if (!(isKeyed || constant) || told.includes(index) || excludes.some(found)) continue
    const { content, cost } = cutToFit(whole, left)
    if (content !== whole && chosen.length > 0) continue
    chosen.push({ index, content })
    left -= cost
  }
  return chosen
}
