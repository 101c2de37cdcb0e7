/** English for her day, her stories, and the reflection that writes them ahead. */
import type { schedule as zh } from '../zh/schedule.js'
import { dates } from './dates.js'

/** Words that have a capital only because they open a sentence. Any other may be a name. */
const SENTENCE_OPENER = /^(?:An?|The|My|Our|Some\w*|There|It|We|They|Nothing|Nobody|One|Two|Three)\b/

export const schedule: typeof zh = {
  quoted: (words) => `“${words.replaceAll('\n', ': ')}”`,
  whole: (opening, ending) => `${opening.replace(/[.,]$/, '')}, ${ending}`,

  today: (date, label) => `Today is ${dates.date(date)} ${date.slice(0, 4)}, ${label}`,
  todayWithoutWeeks: (date) => `Today is ${dates.date(date)}`,
  kinds: { workday: 'a working day', weekend: 'a day off', makeUp: 'a working day, in exchange for a holiday' },
  holiday: (name) => `a holiday (${name})`,
  byHerRoutine: (weekday) => `still ${weekday} by your hours`,
  occasions: {
    theirBirthday: () => 'their birthday',
    herBirthday: 'your birthday',
    years: (count) => `${count === 1 ? 'a year' : `${count} years`} since you two met`,
    days: (count) => `${count === 30 ? 'a month' : `${count} days`} since you two met`,
  },
  livesWithUser: true,
  holidays: 'none',
  festivals: { '01-01': "New Year's Day", '12-25': 'Christmas Day', '12-31': "New Year's Eve" },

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
  dated: (when, words) =>
    `${when.replace(/^[A-Z]/, 'on $&')} ${words.replace(SENTENCE_OPENER, (word) => word.toLowerCase())}`,
  meals: { breakfast: 'breakfast', lunch: 'lunch', dinner: 'dinner' },
  ate: (meal, food) => `${meal} was ${food}`,
  notEaten: (meal) => `no ${meal} yet`,
  ofStory: (title, words) => `${title}: ${words}`,
  truthfully: (facts) => `Keep to this: ${facts}`,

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
