/** Care in words: what a cue asks of the model, and the notices for the user. */

import { WORDS } from '../../language/index.js'
import type { Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'
import { type Answering, type Care, careNeeds, type UseNotice } from './index.js'

export const careWords = (care: Care, answering: Answering, scene: Scene): string[] =>
  careNeeds(care, answering, scene).map((need) => WORDS[scene.persona.language].care.needs[need](scene.them))

export const helpLine = (scene: Scene): string => scene.settings.helpLine ?? WORDS[scene.userLanguage].care.helpLine

/** The help line shows whatever the settings say, in work too. */
export const helpNotices = (signals: readonly Signal[], scene: Scene): string[] =>
  signals.includes('distress') ? [helpLine(scene)] : []

export const noticeWords = (notice: UseNotice, scene: Scene): string =>
  WORDS[scene.userLanguage].care.notices[notice](scene.persona.name)
