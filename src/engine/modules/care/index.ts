/** Care outranks the character: distress, honesty about what she is, refusals, minors, and the plugin's notices. */
import type { Signal } from '../../../text/signals.js'
import type { Scene } from '../../scene.js'
import { WORDS } from '../../words/index.js'
import { alarmed } from './alarm.js'
import { type Answering, careNeeds } from './needs.js'
import type { Care } from './slice.js'

export { alarmed, answered, hearDanger, inCare, isCrisis, reviewed } from './alarm.js'
export { handedOn, type MinorBasis, minorLifted, takenForMinor } from './minor.js'
export { type Answering, careNeeds, hearAiTalk, type Need, owesTruth } from './needs.js'
export { type UseNotice, useNotices } from './notices.js'
export { type Care, careShape } from './slice.js'

/** @deprecated Use `alarmed`. */
export const hearCare = (care: Care, _: ['distress'], scene: Scene): Care => alarmed(care, scene)
/** @deprecated In words/care.ts. */
export const careWords = (care: Care, answering: Answering, scene: Scene): string[] =>
  careNeeds(care, answering, scene).map((need) => WORDS[scene.persona.language].care.needs[need](scene.them))
/** @deprecated In words/care.ts. */
export const helpNotices = (signals: readonly Signal[], scene: Scene): string[] =>
  signals.includes('distress') ? [scene.settings.helpLine ?? WORDS[scene.userLanguage].care.helpLine] : []
