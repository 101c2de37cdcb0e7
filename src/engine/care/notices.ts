/** Which of the plugin's notices a personal message brings. */
import { elapsed, HOUR, localTime, MINUTE } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { inCare } from './alarm.js'
import type { Care } from './state.js'

const REMIND_AFTER = 2 * HOUR
/** A pause this long ends a stretch of use "on end". */
const BREAK = 30 * MINUTE

/** That she is an AI, each day and after long use; and once, on the second day, that she can text first. */
export type UseNotice = 'isAi' | 'longUse' | 'canTextFirst'

export function useNotices(care: Care, scene: Scene): { care: Care; notices: UseNotice[] } {
  const { settings } = scene
  const today = localTime(scene.at, scene.userZone).date
  const newDay = today !== care.noticedOn
  const from = Math.abs(scene.at - care.usedAt) >= BREAK ? scene.at : care.stretchFrom
  const long = elapsed(from, scene.at) >= REMIND_AFTER
  const days = care.days + (newDay ? 1 : 0)
  const offer = days >= 2 && !care.offered && settings.registerCommands && !inCare(care, scene)
  const notices: (UseNotice | false)[] = [
    long ? 'longUse' : newDay && 'isAi',
    offer && !settings.proactive && settings.delivery === 'live' && 'canTextFirst',
  ]
  return {
    care: {
      ...care,
      noticedOn: today,
      days,
      stretchFrom: long ? scene.at : from,
      usedAt: scene.at,
      offered: care.offered || offer,
    },
    notices: settings.notices ? notices.filter((notice) => notice !== false) : [],
  }
}
