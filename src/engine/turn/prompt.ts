/** Puts the modules' words together into what the model reads: the two sections of the system prompt, and the cue. */
import { memoOn } from '../../base/memo.js'
import { clockText, localTime } from '../../base/time.js'
import { defuse, quote, wellFormed } from '../../text/quote.js'
import { careCue } from '../care/turn.js'
import type { Composition } from '../events.js'
import type { Persona } from '../persona.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { webCue } from '../web/turn.js'
import { type Chat, isWorkAlone, type Owed } from './chats.js'
import { authored, clauses, expand, framed, joined, markOf, type Part } from './frame.js'
import type { Module, Turn } from './module.js'
import { isCaring, type Plan } from './plan.js'
import { talksAtNight } from './room.js'

export type Sections = Pick<Composition, 'persona' | 'standing'>

/** The modules whose standing section and briefing a chat may have. */
const modulesFor = (modules: readonly Module[], chat: Chat | undefined): readonly Module[] =>
  chat && isWorkAlone(chat) ? modules.filter(({ isPrivate }) => !isPrivate) : modules

/** What the modules have to say, in their order. `flatMap` would do, but is several times slower. */
function collect(modules: readonly Module[], ask: (module: Module) => readonly Part[] | undefined): string[] {
  const parts: string[] = []
  for (const module of modules) for (const part of ask(module) ?? []) if (part) parts.push(part)
  return parts
}

/** Built once for a persona and a user's name, as it is long and the same in every turn. */
const personaSection = memoOn(
  (persona: Persona, name: string | undefined, scene: Scene): string => {
    const { turn, care } = herWords(scene)
    const prose = expand(defuse(persona.prose), scene, quote(name ?? turn.user))
    return wellFormed([prose, '', turn.rules(quote(persona.name)), care.rules, turn.note].join('\n'))
  },
  (name, _scene) => [name],
)

/** They are made well formed because an API may refuse half an emoji, and an older state may hold one. */
export function sectionsOf(modules: readonly Module[], state: State, scene: Scene, chat?: Chat): Sections {
  const words = herWords(scene).turn
  const standing = collect(modulesFor(modules, chat), (module) => module.standing?.(state, scene))
  return {
    persona: personaSection(scene.persona, state.profile.name, scene),
    standing: wellFormed([words.mark(markOf(scene)), words.modes[scene.settings.mode], ...standing].join('\n')),
  }
}

export function briefingOf(modules: readonly Module[], turn: Turn, scene: Scene): string {
  const sentences = collect(modulesFor(modules, turn.chat), (module) => module.briefing?.(turn, scene))
  return framed(sentences, scene)
}

function clockWords(scene: Scene): string {
  const theirs = localTime(scene.at, scene.userZone).minute
  const { theirClock } = herWords(scene).turn
  return clockText(scene.minute) + (theirs === scene.minute ? '' : theirClock(scene.them, clockText(theirs)))
}

function doingWords(turn: Turn, scene: Scene): string {
  if (turn.slot.id !== 'sleep') return turn.slot.doing
  return herWords(scene).schedule[turn.owed.woken || talksAtNight(turn, scene) ? 'awakeInBed' : 'drowsy']
}

/** A cue repeats what she is doing and her mood only when they change. `cued` is what the chat then knows. */
export function cueOf(
  modules: readonly Module[],
  plan: Plan,
  turn: Turn,
  scene: Scene,
): { cue: string; cued: Chat['cued'] } {
  const { state, room, has, cued } = turn
  const caring = isCaring(plan)
  const doing = caring ? '' : doingWords(turn, scene)
  // Her mood stays out of a reply in care, of a check-in, and of an answer to a minor's affection.
  const hidesMood = caring || has('doubtful') || (state.care.minor && has('affection'))
  const mood = clauses(hidesMood ? [] : collect(modules, (module) => module.mood?.(turn, scene)), scene)
  const restates = has('anchor') || has('status')
  const present = [
    (doing !== cued?.doing || restates || has('about-her')) && authored(doing, scene),
    (mood !== (cued?.mood ?? '') || restates) && (mood || (!caring && !room.grave && herWords(scene).turn.calm)),
  ]
  const opening = joined([clockWords(scene), clauses(present, scene)], ' ')
  const lore = [...(cued?.lore ?? []), ...(plan.lore ?? []).map(({ index }) => index)]
  return {
    cue: framed([opening, ...collect(modules, (module) => module.cue?.(plan, turn, scene))], scene),
    cued: { conversation: state.conversation.number, date: scene.date, doing, mood, lore },
  }
}

/** The cue of an answer that has no plan: work, or one that the engine has failed on. Only care and a search add to it. */
export function bareCue(state: State, owed: Pick<Owed, 'signals' | 'work' | 'web'>, scene: Scene): string {
  const { turn } = herWords(scene)
  const parts = [
    owed.work && turn.work,
    owed.signals.includes('aside') && turn.aside,
    webCue(owed, scene),
    ...careCue(state, owed, scene),
  ]
  return parts.some(Boolean) ? framed(parts, scene) : ''
}
