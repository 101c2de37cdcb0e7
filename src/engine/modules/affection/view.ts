/** Affection as it is now: its numbers for programs, and its words and leanings for a reply. */
import { clamp, round } from '../../../base/math.js'
import { dateText, localTime, MINUTE } from '../../../base/time.js'
import { quote } from '../../../text/quote.js'
import type { Scene, Tone } from '../../scene.js'
import { absenceAt } from './absence.js'
import { lingering } from './moments.js'
import { stageOf, wordsForStage } from './relationship.js'
import { type Affection, cooled, type Deed } from './slice.js'

/** Closeness is the display on this scale, and never complete. */
const CLOSENESS = { scale: 150, most: 0.9 }
/** How long a deed or a trigger colours her mood. */
const FRESH = 20 * MINUTE
/** From where each of these is worth words in a cue. */
const SHOWS = { lift: 1, grudge: 3, anger: 14, warmth: 22, cold: -12, moment: 10 }
/** A briefing names this many moments, in this many characters each. */
const BRIEFED = { moments: 2, weight: 3, length: 16 }

export interface Passing {
  readonly kind: 'trigger' | 'missing' | 'shyness' | 'moment'
  readonly amount: number
  readonly words: string
}

export interface AffectionView {
  readonly base: number
  readonly dynamics: number
  /** In the persona's words, which may hold macros. */
  readonly stage: string
  readonly closeness: number
  /** These colour her tone and are no part of the lines. */
  readonly passing: readonly Passing[]
  /** Her mood and its cause, or nothing when it is unremarkable. */
  readonly words: string
  /** Whether those words tell of a hurt. */
  readonly sore: boolean
  readonly tones: Partial<Record<Tone, number>>
  /** For the briefing. */
  readonly moments: readonly string[]
}

export const said = (event: string): string => `“${quote(event, BRIEFED.length)}”`
const isFresh = (at: number, now: number): boolean => Math.abs(now - at) < FRESH

function passingOf(affection: Affection, romance: boolean, { at, them, settings }: Scene): Passing[] {
  const { stirred } = affection
  const apart = absenceAt(affection, at)
  const passing: Passing[] = []
  if (stirred && isFresh(stirred.at, at)) {
    const words = `想起上回的${said(stirred.event)}，心里${stirred.amount > 0 ? '一暖' : '一沉'}`
    passing.push({ kind: 'trigger', amount: stirred.amount, words })
  }
  if (apart > 0 && affection.stage !== 'estranged') {
    passing.push({ kind: 'missing', amount: apart, words: `几天没聊，${romance ? '有点想' : '挺惦记'}${them}，不埋怨` })
  }
  if (apart < 0) passing.push({ kind: 'shyness', amount: apart, words: '好久没聊，有点生分，不埋怨' })
  for (const { event, weight, told, at: then } of lingering(affection.moments, at)) {
    // The date keeps a quoted 今天 from passing for today.
    const source = `${dateText(localTime(then, settings.timeZone).date)}${told ? `${them}说` : ''}`
    passing.push({ kind: 'moment', amount: weight, words: `${source}${said(event)}${weight > 0 ? '' : '（扎心）'}` })
  }
  return passing
}

function grudgeWords({ grudge, grievance, latest, apologies }: Affection, { at, them }: Scene): string | undefined {
  if (latest?.deed === 'apology' && latest.dynamics > 0 && isFresh(latest.at, at)) {
    if (apologies > 2) return `${them}又道歉，你不太信了`
    return `${them}道歉了，${grudge < SHOWS.grudge ? '气消了' : '气消了些'}`
  }
  if (grudge < SHOWS.grudge || !grievance) return undefined
  const { deed, what } = grievance
  if (deed === 'apology') return `${them}道过歉了，气还没全消`
  if (deed === 'slight' && grudge < SHOWS.anger) return `被${them}敷衍了，有点别扭`
  const feeling = grudge < SHOWS.anger ? '不痛快' : '生气'
  return deed === 'event' && what ? `为${said(what)}${feeling}` : `被${them}的话伤到了，还在${feeling}`
}

function liftWords({ latest }: Affection, romance: boolean, { at, them }: Scene): string | undefined {
  if (!latest || latest.dynamics < SHOWS.lift || !isFresh(latest.at, at)) return undefined
  const words: Partial<Record<Deed, string>> = {
    praise: '被夸了，心里受用',
    fond: romance ? '听了心里甜' : '听了挺高兴',
    care: '被关心，心里一暖',
    joy: `替${them}高兴`,
    milestone: '这一刻你很在意',
    event: latest.what ? `为${said(latest.what)}高兴` : '心情不错',
  }
  return words[latest.deed]
}

function weatherWords({ base, dynamics }: Affection, romance: boolean, { them }: Scene): string | undefined {
  if (dynamics <= SHOWS.cold) return `最近对${them}有点心凉`
  if (dynamics < SHOWS.warmth) return undefined
  if (base < SHOWS.cold) return `对${them}的气在慢慢消`
  if (base < dynamics / 2) return romance ? `对${them}有点心动` : `跟${them}很投缘`
  return `最近跟${them}处得热乎`
}

function momentWords(passing: readonly Passing[]): string | undefined {
  const moment = passing.find(({ kind }) => kind === 'moment')
  return moment && Math.abs(moment.amount) >= SHOWS.moment ? `还想着${moment.words}` : undefined
}

/** Multipliers on the weights of her tones, bounded so that affection alone never fixes one. */
function tonesOf({ base, dynamics, grudge }: Affection, passing: readonly Passing[]): AffectionView['tones'] {
  const sum = (ofMoments: boolean): number =>
    passing.reduce((total, { kind, amount }) => total + ((kind === 'moment') === ofMoments ? amount : 0), 0)
  const warmth = base / 5 + dynamics + sum(false) + clamp(sum(true) / 3, -8, 8) - 2 * grudge
  const lean = (doublesAt: number, least: number, most: number): number => clamp(2 ** (warmth / doublesAt), least, most)
  return {
    warm: warmth > 0 ? lean(90, 1, 1.35) : lean(20, 0.3, 1),
    playful: warmth > 0 ? lean(110, 1, 1.4) : lean(15, 0.2, 1),
    prickly: lean(-60, 0.75, 1.8),
    cold: lean(-15, 0.25, 6),
  }
}

function viewOf(stored: Affection, scene: Scene, minor: boolean): AffectionView {
  const affection = cooled(stored, scene.at)
  const { base, dynamics } = affection
  const { relationship } = scene.persona
  const stage = stageOf(affection, scene.at)
  const romance = relationship.kind === 'love' && !minor && stage !== 'stranger'
  const forgiving = affection.guard === 'care'
  const passing = passingOf(affection, romance, scene).filter(({ amount }) => !forgiving || amount > 0)

  const pressing = [
    forgiving ? undefined : grudgeWords(affection, scene),
    ...passing.filter(({ kind }) => kind !== 'moment').map(({ words }) => words),
  ].filter(Boolean)
  const otherwise = (): string | undefined =>
    liftWords(affection, romance, scene) ??
    (forgiving ? undefined : (weatherWords(affection, romance, scene) ?? momentWords(passing)))
  return {
    base,
    dynamics,
    stage: wordsForStage(stage, relationship, minor),
    closeness: round(clamp((base + dynamics) / CLOSENESS.scale, 0, CLOSENESS.most), 3),
    passing,
    words: pressing.slice(0, 2).join('，') || (otherwise() ?? ''),
    sore: !forgiving && (affection.grudge >= SHOWS.grudge || dynamics <= SHOWS.cold),
    tones: forgiving ? {} : tonesOf(affection, passing),
    moments: passing
      .filter(({ kind, amount }) => kind === 'moment' && Math.abs(amount) >= BRIEFED.weight)
      .slice(0, BRIEFED.moments)
      .map(({ words }) => words),
  }
}

/** A turn reads the same instant several times. */
const views = new WeakMap<Affection, { scene: Scene; minor: boolean; view: AffectionView }>()

const isSame = (a: Scene, b: Scene): boolean =>
  a.at === b.at && a.them === b.them && a.persona === b.persona && a.settings.timeZone === b.settings.timeZone

export function affectionAt(affection: Affection, scene: Scene, { minor = false } = {}): AffectionView {
  const known = views.get(affection)
  if (known?.minor === minor && isSame(known.scene, scene)) return known.view
  const view = viewOf(affection, scene, minor)
  views.set(affection, { scene, minor, view })
  return view
}
