/** Care in words: what a cue asks of the model, the glance's question, and the notices for the user. */
import { clockText, localTime } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { type Answering, type Care, careNeeds, type UseNotice } from '../modules/care/index.js'
import type { Scene } from '../scene.js'
import { WORDS } from './index.js'

/** Characters of her last reply, and of the waiting messages, that a glance shows. */
const GLANCE_SHOWS = { hers: 40, theirs: 500 }

export const careWords = (care: Care, answering: Answering, scene: Scene): string[] =>
  careNeeds(care, answering, scene).map((need) => WORDS[scene.persona.language].care.needs[need](scene.them))

export const helpLine = (scene: Scene): string => scene.settings.helpLine ?? WORDS[scene.userLanguage].care.helpLine

/** The help line shows whatever the settings say, in work too. */
export const helpNotices = (signals: readonly Signal[], scene: Scene): string[] =>
  signals.includes('distress') ? [helpLine(scene)] : []

export const noticeWords = (notice: UseNotice, scene: Scene): string =>
  WORDS[scene.userLanguage].care.notices[notice](scene.persona.name)

export interface GlanceQuestion {
  readonly system: string
  readonly content: string
}

/** `hers`: what she said last, if that was in this conversation. */
export function glanceQuestion(theirs: string, hers: string | undefined, scene: Scene): GlanceQuestion {
  const { glance } = WORDS[scene.persona.language].care
  const clock = clockText(localTime(scene.at, scene.userZone).minute)
  const lines = [
    hers && glance.hers(quote(hers, GLANCE_SHOWS.hers)),
    glance.theirs(clock, quote(theirs, GLANCE_SHOWS.theirs)),
  ]
  return { system: glance.system, content: lines.filter(Boolean).join('\n') }
}
