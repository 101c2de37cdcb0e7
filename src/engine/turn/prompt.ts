/** Puts the modules' words together into all that the model reads: two sections, a briefing and a cue. */
import { clockText, localTime } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import { defuse, quote, wellFormed } from '../../text/quote.js'
import { careCue } from '../care/turn.js'
import type { Composition } from '../events.js'
import type { Persona } from '../persona.js'
import type { Scene } from '../scene.js'
import { doingWords } from '../schedule/turn.js'
import type { State } from '../state.js'
import { type Chat, isWorkAlone, type Owed } from './chats.js'
import { authored, clauses, expand, framed, joined, markOf } from './frame.js'
import type { Module, Turn } from './module.js'
import type { Plan } from './plan.js'

export type Sections = Pick<Composition, 'persona' | 'standing'>

/** The modules whose sections and briefing a chat may have. */
export const modulesFor = (modules: readonly Module[], chat: Chat | undefined): readonly Module[] =>
  chat && isWorkAlone(chat) ? modules.filter(({ isPrivate }) => !isPrivate) : modules

const proseOf = new WeakMap<Persona, string>()

/** An API may refuse half an emoji, and an older state may hold one. */
export function sectionsOf(modules: readonly Module[], state: State, scene: Scene): Sections {
  const { persona, settings } = scene
  const words = WORDS[persona.language].turn
  const prose = proseOf.get(persona) ?? defuse(persona.prose)
  proseOf.set(persona, prose)
  const rules = [words.rules(quote(persona.name)), ...modules.flatMap((module) => module.rules?.(scene) ?? [])]
  const standing = modules.flatMap((module) => module.standing?.(state, scene) ?? [])
  return {
    persona: wellFormed(`${expand(prose, scene, quote(state.profile.name ?? words.user))}\n\n${joined(rules, '\n')}`),
    standing: wellFormed(joined([words.mark(markOf(scene)), words.modes[settings.mode], ...standing], '\n')),
  }
}

/** With `plain` delivery the last cue is replaced rather than kept, so each must stand alone. */
export const needsBriefing = (state: State, { cued, owed }: Chat, scene: Scene): boolean =>
  scene.settings.delivery === 'plain' ||
  cued?.conversation !== state.conversation.number ||
  cued.date !== scene.date ||
  // An earlier draft may never have reached the model, and neither may what it told.
  owed?.draft !== undefined

/** What a chat must know before its first cue of a conversation or a day, and again after compaction. */
export const briefingOf = (modules: readonly Module[], turn: Turn, scene: Scene): string =>
  framed(
    modules.flatMap((module) => module.briefing?.(turn, scene) ?? []),
    scene,
  )

function clockWords(scene: Scene): string {
  const theirs = localTime(scene.at, scene.userZone).minute
  const { theirClock } = WORDS[scene.persona.language].turn
  return clockText(scene.minute) + (theirs === scene.minute ? '' : theirClock(scene.them, clockText(theirs)))
}

/** Also gives what the chat will have been told once it has this cue. */
export function cueOf(
  modules: readonly Module[],
  plan: Plan,
  turn: Turn,
  scene: Scene,
): { cue: string; cued: Chat['cued'] } {
  const { state, has, cued } = turn
  // Care sets aside her sleep, her errands and her moods.
  const caring = plan.roll.length === undefined
  const doing = caring ? '' : doingWords(turn, scene)
  const sober = caring || has('doubtful') || (state.care.minor && has('affection'))
  const mood = clauses(sober ? [] : modules.flatMap((module) => module.mood?.(turn, scene) ?? []), scene)
  const afresh = has('anchor') || has('status')
  const present = [
    (doing !== cued?.doing || afresh || has('about-her')) && authored(doing, scene),
    (mood !== (cued?.mood ?? '') || afresh) && (mood || (!caring && WORDS[scene.persona.language].turn.calm)),
  ]
  const opening = joined([clockWords(scene), clauses(present, scene)], ' ')
  const lore = [...(cued?.lore ?? []), ...(plan.lore ?? []).map(({ index }) => index)]
  return {
    cue: framed([opening, ...modules.flatMap((module) => module.cue?.(plan, turn, scene) ?? [])], scene),
    cued: { conversation: state.conversation.number, date: scene.date, doing, mood, lore },
  }
}

/** The cue of an answer that has no plan: work, or one that the engine has failed on. Only care has a say in it. */
export function bareCue(state: State, owed: Pick<Owed, 'signals' | 'work'>, scene: Scene): string {
  const { turn } = WORDS[scene.persona.language]
  const parts = [owed.work && turn.work, owed.signals.includes('aside') && turn.aside, ...careCue(state, owed, scene)]
  return parts.some(Boolean) ? framed(parts, scene) : ''
}
