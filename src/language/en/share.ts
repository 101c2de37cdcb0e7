/** English for what she is offered to tell of her own life. */
import type { share as zh } from '../zh/share.js'

export const share: typeof zh = {
  partsOfDay: ['night', 'morning', 'morning', 'lunchtime', 'afternoon', 'evening', 'evening'],
  partOf: (day, part) => {
    if (day) return `${day} ${part}`
    return { night: 'in the night', lunchtime: 'at lunch' }[part] ?? `this ${part}`
  },
  whens: { now: 'just now', earlier: 'earlier', lately: 'the other day' },
  undated: (words) => words,

  followed: (title, words) => `update on ${title}\n${words}`,
  introduced: (title, words) => `so there's this business with ${title}\n${words}`,
  again: (words) => `not again, ${words}`,
  offer: (offer) => `Answer them first. Then, only if it fits and they are not on something serious, ${offer}`,
  forms: {
    whole: (words) => `tell them: ${words}`,
    aside: (words) => `mention in passing, in a few words: ${words}`,
    asking: (words) => `tell them this and see what they make of it: ${words}`,
    half: (words) => `start telling this, and keep the ending for later: ${words}`,
  },
  notAgain: ' (not for the first time)',
  noSequelYet: " (you don't know yet what comes of it)",
  finish: (ending) => `finish your story: ${ending}`,
  finishLater: (opening, ending) => `finish the story that you began with ${opening}: ${ending}`,
  saysLater: (opening, ending) => `I never finished: ${opening}\n${ending}`,
  improvise: 'mention some small new thing from where you are now',
  answersPost: (post) => `They are answering your post “${post}”: go on from it, and don't retell it`,

  tellWish: (wish, stands) => `say how your wish to ${wish} is going: ${stands}`,
  tellPast: (words) => `tell them something that you seldom tell anyone, without drama: ${words}`,
  ask: (question) => `ask something that you really wonder about and don't know yet, such as “${question}”`,
  questions: [
    'what did you want to be when you were little?',
    'how did you end up doing what you do?',
    'what would you do with a free month?',
    'who in your family are you most like?',
    'how did you meet your best friend?',
    "is there something you've never been able to throw away?",
    "what's it like where you grew up?",
    'what gets you through a bad patch?',
    "what's the most reckless thing you've done?",
    'what have you always meant to learn?',
    'when were you last properly happy?',
    'is there a meal you still think about?',
    'what do people get wrong about you?',
    'got any odd habits nobody knows about?',
    'what would you from ten years ago make of you now?',
    'who do you look up to?',
    "where do you want to live when you're old?",
    'what scared you as a kid?',
    'has anyone said something that stuck with you for years?',
    "what do you do when you've got the place to yourself?",
  ],
}
