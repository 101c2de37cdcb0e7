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
  ifItFits: (act) => `Only if it fits: ${act}`,
  familiar: (steps) => `As you know each other better: ${steps}`,
  familiarity: {
    jokes: {
      allows: 'a running joke may come up once in a while',
      offer:
        'By now there are things that only you two would get, and one that touches this could become a running joke',
    },
    nickname: {
      allows: 'you may have a nickname for them, and use it now and then unless they dislike it',
      offer:
        'You know them well enough for a nickname. If you have none yet, anything that they have told you could give one',
    },
    candour: {
      allows: 'you need not hide your blunders and doubts, and can tell them when they are wrong',
      offer:
        'You need no front with them now. What you were too shy to say at first, such as your first impression of them, could be said',
    },
    trust: {
      allows: 'they matter to you and you will sometimes say so, without clinging',
      offer: 'In over a month you have seen something in them that you really admire, and have never said so',
    },
  },
  feedback: { praise: 'being praised', hug: 'a hug', poke: 'being poked', scold: 'being told off' },

  twice: (name) => `“${name}” is given twice`,
  noActs: 'This character has no acts',
  noSuchAct: (name, known) => `There is no act “${name}”. There are: ${known.join(', ')}`,
}
