/** English for leaving and coming back. */
import type { leave as zh } from '../zh/leave.js'

export const leave: typeof zh = {
  ownReturn: 'You said that you would be back now, and you are',
  laterThanPromised: 'later than you said',
  sawOnWaking: 'You have only now seen what came while you slept',
  sawLate: 'You have only now seen this, after quite a while',
  bedtime: (why) => `End by saying that you are ${why}`,
  errand: (why, minutes) =>
    `Unless the talk is a serious one, end by saying that you are off for about ${minutes} minutes: ${why}`,
  offRoutine: {
    woken: 'woken up, still in bed',
    keptUp: 'still chatting past bedtime',
    bedtime: 'too sleepy to go on, off to bed',
    steppedAway: 'away for a bit',
  },
}
