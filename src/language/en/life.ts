/** English for her day, her stories, leaving, and the shape of a reply. */
import { dateText, weekdayText } from '../../base/time.js'
import type { life as zh } from '../zh/life.js'

/** As many words as say about what so many Chinese characters do. */
const wordsIn = (length: number): number => Math.round(length * 0.6)

/** Words that have a capital only because they open a sentence. Any other may be a name. */
const SENTENCE_OPENER = /^(?:An?|The|My|Our|Some\w*|There|It|We|They|Nothing|Nobody|One|Two|Three)\b/

export const life: typeof zh = {
  hers: (words) => `“${words.replaceAll('\n', ': ')}”`,
  whole: (opening, ending) => `${opening.replace(/[.,]$/, '')}, ${ending}`,
  semicolon: '; ',

  today: (date, label) => `Today is ${dateText(date, 'en')} ${date.slice(0, 4)}, ${label}`,
  todayWithoutWeeks: (date) => `Today is ${dateText(date, 'en')}`,
  weekday: (date) => weekdayText(date, 'en'),
  kinds: { workday: 'a working day', weekend: 'a day off', makeUp: 'a working day, in exchange for a holiday' },
  holiday: (name) => `a holiday (${name})`,
  byHerRoutine: (weekday) => `still ${weekday} by your hours`,
  occasions: {
    theirBirthday: () => 'their birthday',
    herBirthday: 'your birthday',
    years: (count) => `${count === 1 ? 'a year' : `${count} years`} since you two met`,
    days: (count) => `${count === 30 ? 'a month' : `${count} days`} since you two met`,
  },
  herDay: (facts) => `Your day so far, in your words: ${facts}`,
  herStories: (stories) => `Going on in your life: ${stories}`,
  running: ' (no more news yet; invent none)',
  over: ' (that is the end of it)',
  herWishes: (wishes) => `You are hoping to ${wishes}`,
  wish: (wish, stands) => `${wish} (${stands})`,
  drowsy: 'half asleep',
  awakeInBed: 'in bed, awake',
  woken: 'grumpy at being woken',
  badDay: (why) => `a bit flat after a bad day (${why}), without taking it out on them or fishing for comfort`,

  daysAgo: ['today', 'yesterday'],
  someDaysAgo: 'the other day',
  weeksAgo: 'a while back',
  partsOfDay: ['night', 'morning', 'morning', 'lunchtime', 'afternoon', 'evening', 'evening'],
  partOf: (day, part) => {
    if (day) return `${day} ${part}`
    return { night: 'in the night', lunchtime: 'at lunch' }[part] ?? `this ${part}`
  },
  whens: { now: 'just now', earlier: 'earlier', lately: 'the other day' },
  dated: (when, words) =>
    `${when.replace(/^[A-Z]/, 'on $&')} ${words.replace(SENTENCE_OPENER, (word) => word.toLowerCase())}`,
  undated: (words) => words,
  meals: { breakfast: 'breakfast', lunch: 'lunch', dinner: 'dinner' },
  ate: (meal, food) => `${meal} was ${food}`,
  notEaten: (meal) => `no ${meal} yet`,
  ofStory: (title, words) => `${title}: ${words}`,
  truthfully: (facts) => `Keep to this: ${facts}`,
  answersPost: (post) => `They are answering your post “${post}”: go on from it, and don't retell it`,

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

  ownReturn: 'You said that you would be back now, and you are',
  laterThanPromised: 'later than you said',
  sawOnWaking: 'You have only now seen what came while you slept',
  sawLate: 'You have only now seen this, after quite a while',
  bedtime: (why) => `End by saying that you are ${why}`,
  errand: (why, minutes) =>
    `Unless the talk is a serious one, end by saying that you are off for about ${minutes} minutes: ${why}`,

  tones: {
    warm: 'Be warm',
    playful: 'Be light',
    flat: 'Be matter-of-fact',
    prickly: 'Be a little sharp',
    tired: 'Sound tired',
    cold: 'Be cool',
  },
  unlimited: 'Be gentle, at whatever length it takes',
  size: (length) => (length <= 10 ? 'six words at most, and one will do' : `about ${wordsIn(length)} words`),
  anchorSize: '12 to 36 words',
  inDepth: (length) => `think it through with them, in up to ${wordsIn(length)} words`,
  bubbles: (most) => (most === 1 ? 'in one message' : `${most} messages at most`),
  slip: 'one typo is fine, but not in a name, number or link',
  withSticker: 'add a sticker, or send only that',
  stickers: ['happy', 'laugh', 'shy', 'angry', 'sad', 'speechless', 'sleepy', 'hug', 'puzzled', 'ok'],
  channel: (how) => `Medium: ${how}`,
  channels: {
    text: (stickers) =>
      `text. Send a sticker only when cued, as [sticker: name] on a line of its own. You have: ${stickers}`,
    emoji: (stickers) =>
      `mostly emoji and stickers, with few words. A sticker is [sticker: name] on a line of its own. You have: ${stickers}`,
    image: (photos) =>
      `each time, a photo that you took, as [photo: what it shows] on a line of its own, and a few words${photos && `. From your album, just name one: ${photos}`}`,
    voice: () => 'voice messages, written as [voice: what you say], short and as spoken',
  },
  onlyText: 'text',

  workday: {
    sleep: 'asleep',
    waking: 'just up',
    commute: 'getting ready for the day',
    morning: 'busy with the morning',
    lunch: 'having lunch',
    nap: 'taking a break',
    afternoon: 'busy with the afternoon',
    rush: 'wrapping up for the day',
    evening: 'free for the evening',
    sleepy: 'getting sleepy',
  },
  dayOff: {
    waking: 'awake, in no hurry to get up',
    commute: 'pottering about',
    morning: 'doing nothing much',
    afternoon: 'having the afternoon off',
    rush: 'seeing about dinner',
  },
  presence: { sleep: 'asleep', lunch: 'at lunch', nap: 'on a break' },
  offRoutine: {
    woken: 'woken up, still in bed',
    keptUp: 'still chatting past bedtime',
    bedtime: 'too sleepy to go on, off to bed',
    steppedAway: 'away for a bit',
  },
  faults: {
    order: (slot, before) => `${slot} must be later than ${before}. To move the whole day, use shiftHours`,
    slotAt: (id, clock) => `${id} (${clock})`,
    offAndWorked: (date) => `${date} is in daysOff too, and cannot be both off and worked`,
    nameLength: (most) => `a name must have 1 to ${most} characters`,
    monthDay: 'a month and day such as 03-02',
    tale: 'write it as "opening" or "opening|ending", with one | at most',
    noPart: (name) => `parts has no "${name}"`,
  },

  reflection: {
    events: (dates) =>
      `"events": write your own next days (${dates}), three things a day: [{"at":"2027-03-02 15:10","text":"…"}]. First person, past tense, under 25 words: the small particular things that you would text a friend, with people, detail and something unexpected or funny; no musing, no "today". Keep to who you are, what you are doing at that hour of that day, and what you have said. Repeat nothing written before, leave the running stories alone, and keep the user out of it. Once in a week or two, one may really get you down: add "mood":"low".`,
    threads: `"threads": running stories of your own; keep one or two going: [{"title":"a short name","keys":["words that would ask about it"],"beats":[{"date":"2027-03-02","text":"first person, under 25 words"}]}]. A new one has 3 to 5 beats, two or three days apart, and the last is a definite outcome, happy or not; nobody dies. Leave a running one as it is, unless they gave you advice on it or you said something in chat that its coming beats contradict: then rewrite those beats under the same title, and use the advice.`,
    wish: `"wish": {"wish":"something that you want to do over months, a few words, starting with a verb","stands":"first person: where it stands now"}. If you have one, keep its name and move it one small step, or set it back.`,
    past: `"past": something from your past that you seldom tell, first person, under 40 words, particular, and true to who you are.`,
    who: (prose) => `Who you are:\n${prose}`,
    days: (lines) => `The days to write:\n${lines}`,
    lately: (lines) => `Written before: ${lines}`,
    story: (title, happened, planned) => `Running, “${title}”. Happened: ${happened}. To come: ${planned}`,
    ended: (titles) => `Stories that are over: ${titles}`,
    wishes: (lines) => `Your wishes: ${lines}`,
    told: (lines) => `From your past, already: ${lines}`,
  },
}
