/** What a model is told about using the tools. */
import { object, optional, verbatim } from '../base/shape.js'
import type { Words } from '../language/index.js'
import { DEFAULT_PERSONA } from '../persona/catalog.js'

export const INSTRUCTIONS =
  'Use these tools only while the user is chatting with a character, and in one of two ways. ' +
  'For an installed persona: begin_turn with each message, then end_turn with the reply. ' +
  'For a character from a card of your own: init_affection_state once, get_affection_state as a conversation ' +
  'starts, and update_affection_state when something happens. Use remember, revise, forget and undo for ' +
  'what the user asks of her memory, and show a receipt. Always show the user any `notices`.'

const ARGUMENTS = [
  { name: 'user_id', description: 'Whose state; "default" if left out', required: false },
  { name: 'character_id', description: 'Which character', required: false },
]
const argumentsShape = object({ user_id: optional(verbatim), character_id: optional(verbatim) })

const prompt = (name: 'full' | 'standard' | 'minimal' | 'chat', description: string) => ({
  listing: { name, description, arguments: ARGUMENTS },
  text(given: unknown, { mcp: words }: Words): string {
    const fromCard = name !== 'chat'
    const { user_id, character_id } = argumentsShape.parse(given)
    // A form sends a field that was left blank as empty text.
    const character = fromCard && !character_id ? words.nameOnCard : JSON.stringify(character_id || DEFAULT_PERSONA)
    const ids = words.ids(JSON.stringify(user_id || 'default'), character)
    return [words[name], words.requests, ...(fromCard ? [words.care] : []), ids].join('\n')
  },
})

const FROM_CARD = 'Play a character from your own card'

export const PROMPTS = [
  prompt('full', `${FROM_CARD}, with every rule of affection and worked examples`),
  prompt('standard', `${FROM_CARD}, with the scales of affection and the steps of a turn`),
  prompt('minimal', `${FROM_CARD}, keeping affection in the fewest words`),
  prompt('chat', 'Chat with an installed persona, with her routine, moods and memory'),
]
