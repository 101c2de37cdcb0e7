/** English for her body, patience, emotions and habits. */
import type { self as zh } from '../zh/self.js'

export const self: typeof zh = {
  pushed: 'fed up with being pestered, not in the mood to say much',
  impatient: 'nearly out of patience',
  tired: 'tired of talking',

  body: {
    period: ['crampy and cold, and not wanting to move'],
    easing: ['still a bit drained, and wanting something hot to drink'],
    follicular: [],
    ovulation: ['full of energy'],
    luteal: ['easily annoyed, and craving snacks'],
  },

  feeling: (cause, glad) => `${glad ? 'cheerful' : 'out of sorts'}${cause && ` because of “${cause}”`}`,
  degrees: ['', 'a bit ', 'very ', 'extremely '],
  and: ', ',
  showing: (feeling, signs) => `${feeling} (${signs})`,

  acts: {
    'ask-back': { cue: 'Ask something back', words: ['asking', 'questions'] },
    tease: { cue: 'Tease them lightly', words: ['teas', 'making fun', 'mock'] },
    opinion: { cue: 'Say plainly what you think', words: ['arguing', 'opinion'] },
    detail: { cue: 'Pick up on one small detail', words: ['nitpick'] },
    exaggerate: { cue: 'Exaggerate a little', words: ['exaggerat', 'dramatic'] },
    'look-after': { cue: 'Add a passing word of care', words: ['nag', 'fuss'] },
    grumble: { cue: 'Have a small grumble', words: ['complain', 'grumbl', 'moan'] },
    'call-back': { cue: 'Bring back a joke that you two have shared', words: ['old joke'] },
    candour: { cue: 'Say something honest that you usually keep to yourself', words: ['soppy', 'sappy'] },
  },
}
