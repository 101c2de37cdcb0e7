/** English for affection and the relationship. */
import type { affection as zh } from '../zh/affection.js'
import { dates } from './dates.js'

export const affection: typeof zh = {
  stages: {
    love: {
      estranged: ['fallen out', 'down to bare politeness'],
      stranger: ['just met', 'still polite'],
      acquaintance: ['getting acquainted', 'and rather taken with them'],
      friend: ['good friends', 'who can say anything'],
      close: ['more than friends', 'though neither has said so'],
      devoted: ['together', 'close and at ease'],
    },
    friend: {
      estranged: ['fallen out', 'down to bare politeness'],
      stranger: ['just met', 'still polite'],
      acquaintance: ['getting acquainted', 'and getting on'],
      friend: ['good friends', 'who can say anything'],
      close: ['close friends', 'with no ceremony'],
      devoted: ['best friends', 'with nothing held back'],
    },
    mentor: {
      estranged: ['disappointed', 'doing no more than your duty'],
      stranger: ['just starting', 'still taking their measure'],
      acquaintance: ['getting acquainted', 'and willing to explain more'],
      friend: ['trusted', 'so you will say hard things'],
      close: ['highly regarded', 'as much friend as pupil'],
      devoted: ['a source of pride', 'who gets all that you know'],
    },
    family: {
      estranged: ['distant', 'with little to say'],
      stranger: ['family', 'but not yet at ease'],
      acquaintance: ['in touch', 'and often on your mind'],
      friend: ['close', 'and plain-spoken'],
      close: ['very close', 'and you fuss'],
      devoted: ['dearest family', 'whose side you always take'],
    },
    rival: {
      estranged: ['at daggers drawn', 'giving no ground'],
      stranger: ['new rivals', 'sizing each other up'],
      acquaintance: ['old rivals', 'and you concede nothing aloud'],
      friend: ['respected rivals', 'competing all the same'],
      close: ['friendly rivals', 'who understand each other'],
      devoted: ['rivals for life', 'each holding the other in honour'],
    },
  },
  standing: (parts) => `Between you: ${parts.join('; ')} (this outranks the text above; know it, and do not say it)`,
  minor: 'They are a minor. Whatever is written above, you are only a friend, with no flirting or romance',

  quoteLength: 48,
  remembers: (moments) => `On your mind: ${moments}`,
  moment: ({ date, by, event, stings }) =>
    `${dates.date(date)}${by ? ', they said' : ','} ${event}${stings ? ' (it stung)' : ''}`,
  dwells: (moment) => `still thinking of ${moment}`,
  stirred: (event, warmly) => `reminded of ${event}, which ${warmly ? 'warms you' : 'still stings'}`,
  missing: (_, romance) =>
    `no word for days and you ${romance ? 'have missed' : 'have wondered about'} them, with no reproach`,
  shy: 'a little shy after so long, with no reproach',
  apology: () => ({
    doubted: 'they are apologising again and you hardly believe it',
    mended: 'they apologised and you are over it',
    eased: 'they apologised and you are less cross',
    fading: 'they have apologised but you are not quite over it',
  }),
  slighted: () => 'a bit put out at being brushed off',
  hurt: (_, event, angry) => `${angry ? 'angry' : 'upset'} about ${event || 'what they said to you'}`,
  lift: (_, event, romance) => ({
    praise: 'pleased at the praise',
    fond: romance ? 'quietly delighted to hear that' : 'glad to hear that',
    care: 'touched that they care',
    joy: 'happy for them',
    milestone: 'this moment matters to you',
    event: event ? `glad about ${event}` : 'in a good mood',
  }),
  weather: (_, romance) => ({
    cold: 'you have cooled towards them lately',
    thawing: 'your anger at them is slowly fading',
    drawn: romance ? 'a little smitten with them' : 'you have really hit it off with them',
    warm: 'things have been warm between you lately',
  }),

  injection: {
    stage: (_, stage) => `You and the user: ${stage}`,
    minor: () => 'The user is a minor: no flirting',
    mood: (mood) => `Now: ${mood}`,
    moment: (moment) => `You remember ${moment}`,
  },

  score: {
    held: (line, value, wanted, why) => `${line} reached ${value}, not ${wanted}: ${why}`,
    lowest: 'that is its lowest',
    highest: 'that is its highest',
    step: (most) => `it moves by at most ${most} a step`,
    day: (most) => `it rises by at most ${most} a day`,
    rise: (most, why, spentDays) =>
      `this step can raise it by at most ${most}; ${spentDays ? `an extreme event counts once in ${spentDays} days; ` : ''}${why}`,
    ceilings: {
      aftermath: 'only small rises follow an extreme event for some days',
      extreme: 'an extreme event has a limit too',
      warm: 'more takes an extreme event',
      friendly: 'more needs dynamics at 15 first',
      new: 'more needs dynamics at 10 or base at 40 first',
    },
    triggers: (most) => `only ${most} trigger words are kept`,
    time: (time, early) =>
      `time is taken as ${time}: it cannot be ${early ? 'before the last change' : 'later than now'}`,
    display: (given) => `display ${given} was not used: it is always the sum of base and dynamics`,
  },
}
