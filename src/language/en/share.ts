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
  longestLull: 25,

  followed: (title, words) => `update on ${title}\n${words}`,
  again: (words) => `not again, ${words}`,
  offer: (offer) => `${offer} (only if you feel like saying)`,
  untold: (words) => `You have not told them: ${words}`,
  endingKept: ', which is only the start, and you like to keep them guessing',
  notAgain: ', not for the first time',
  strangers: (names) => `You have never introduced to them: ${names}`,
  finish: (ending) => `They don't know yet how your story ended: ${ending}`,
  finishLater: (opening, ending) => `Last time you told only half of ${opening}, which ended ${ending}`,
  saysLater: (opening, ending) => `I never finished: ${opening}\n${ending}`,
  improvise: 'They have told you their news, and heard nothing of what is around you just now',
  answersPost: (post) => `They are answering your post “${post}”, which they have read`,

  wish: (wish, stands) => `You want to ${wish}, and have not told them: ${stands}`,
  past: (words) => `By now you trust them with something that you seldom tell anyone: ${words}`,
  curious: (topic) => `You are curious about ${topic}, unless it has come up`,
  questions: {
    'their childhood ambitions': 'what did you want to be when you were little?',
    'their way into their work': 'how did you end up doing what you do?',
    'their idea of time off': 'what would you do with a free month?',
    'their family likenesses': 'who in your family are you most like?',
    'their best friend': 'how did you meet your best friend?',
    'their keepsakes': "is there something you've never been able to throw away?",
    'their home town': "what's it like where you grew up?",
    'their ways of coping': 'what gets you through a bad patch?',
    'their reckless side': "what's the most reckless thing you've done?",
    'their things left unlearnt': 'what have you always meant to learn?',
    'their recent joys': 'when were you last properly happy?',
    'their best meals': 'is there a meal you still think about?',
    'their being misunderstood': 'what do people get wrong about you?',
    'their odd habits': 'got any odd habits nobody knows about?',
    'their younger self': 'what would you from ten years ago make of you now?',
    'their heroes': 'who do you look up to?',
    'their hopes for old age': "where do you want to live when you're old?",
    'their childhood fears': 'what scared you as a kid?',
    'their words to live by': 'has anyone said something that stuck with you for years?',
    'their time alone': "what do you do when you've got the place to yourself?",
  },
}
