/** English for her small acts. */
import type { habits as zh } from '../zh/habits.js'

export const habits: typeof zh = {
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
  feedback: { praise: 'being praised', hug: 'a hug', poke: 'being poked', scold: 'being told off' },

  twice: (name) => `“${name}” is given twice`,
  noActs: 'This character has no acts',
  noSuchAct: (name, known) => `There is no act “${name}”. There are: ${known.join(', ')}`,
}
