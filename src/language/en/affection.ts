/** English for affection and the relationship. */
import type { affection as zh } from '../zh/affection.js'

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' })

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

  quoted: 48,
  remembers: (moments) => `On your mind: ${moments}`,
  moment: ({ date, by, event, stings }) =>
    `${DAY.format(Date.parse(date))}${by ? ', they said' : ','} ${event}${stings ? ' (it stung)' : ''}`,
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
  treated: { praise: 'being praised', hug: 'a hug', poke: 'being poked', scold: 'being told off' },
}
