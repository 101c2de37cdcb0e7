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
  untold: ' (not told yet)',
  story: {
    titled: (title) => `Going on in your life: “${title}”`,
    heard: (beat) => `they have heard as far as ${beat}`,
    unheard: (beats) => `they have not heard ${beats}`,
    advised: 'which came of taking their advice',
    more: 'and more has happened since',
    running: "and you don't know yet what comes next",
    torn: 'and you are torn, and wonder what they would do',
  },
  herWishes: (wishes) => `You are hoping to ${wishes}`,
  wish: (wish, stands) => `${wish}: ${stands}`,
  away: (place) => `you are away in ${place}`,
  going: (date, place) => `on ${date} you go to ${place}`,
  backHome: (date, home) => `back ${home ? `in ${home}` : 'home'} on ${date}`,
  doingAt: (place, doing) => `in ${place}, ${doing}`,
  drowsy: 'half asleep',
  awakeInBed: 'in bed, awake',
  woken: 'grumpy at being woken',
  badDay: (why) => `a bit flat after a bad day (${why}), which is nothing to do with them`,

  daysAgo: ['today', 'yesterday'],
  someDaysAgo: 'the other day',
  weeksAgo: 'a while back',
  dated: (when, words) =>
    `${when.replace(/^[A-Z]/, 'on $&')} ${words.replace(SENTENCE_OPENER, (word) => word.toLowerCase())}`,
  meals: { breakfast: 'breakfast', lunch: 'lunch', dinner: 'dinner' },
  ate: (meal, food) => `${meal} was ${food}`,
  notEaten: (meal) => `no ${meal} yet`,
  ofStory: (title, words) => `${title}: ${words}`,
  asked: (facts) => `The facts of what they ask: ${facts}`,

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
    tripDates: 'give either during, or both from and through',
    noPart: (name) => `parts has no "${name}"`,
  },

  reflection: {
    corrections: `"corrections": what you said is what happened. Where an item of "What you have lived" differs from your own words in the chat, reword it to match, or leave its text empty if you took it back; usually none: [{"id":"e1a2b","text":"first person; for a meal, only the food","lines":[your line]}]`,
    trip: `"trip": only if you said that you will be away overnight, or that your plans have changed: {"place":"its name; empty if you stay home or come back early","from":"2027-03-02","through":"2027-03-04"}`,
    events: (dates) =>
      `"events": write your own next days (${dates}), one thing a day: [{"at":"2027-03-02 15:10","text":"…"}]. First person, past tense, under 25 words: the small particular things that you would text a friend, with people, detail and something unexpected or funny; no musing, no "today". Keep to who you are, where you are that day, what you are doing at that hour, and what you have said. Repeat nothing written before, leave your running stories and wishes alone, and keep the user out of it. Once in a week or two, one may really get you down: add "mood":"low".`,
    threads: `"threads": running stories of your own; keep one or two going: [{"title":"a short name","keys":["words that would ask about it"],"beats":[{"date":"2027-03-02","place":"where you are for it","text":"first person, under 25 words"}]}]. A new one has 3 to 5 beats, two or three days apart, and the last is a definite outcome, happy or not; nobody dies. It is not about a wish of yours, and it fits where you will be. In every other story, one beat leaves you torn and undecided: add "choice":true. Leave a running one as it is, unless they gave you advice on it (add "advice":[their line]; the next beat acts on it, for better or worse), or you said something that its coming beats contradict, or took back its ending: then rewrite the coming beats under the same title. No beat mentions the user.`,
    wish: `"wish": {"wish":"something that you want to do over months, a few words, starting with a verb","stands":"first person: where it stands now"}. If you have one, keep its name and move it one small step, or set it back. Once it has come true, add "done":true.`,
    past: `"past": something from your past that you seldom tell, first person, under 40 words, particular, and true to who you are.`,
    who: (prose) => `Who you are:\n${prose}`,
    days: (lines) => `The days to write:\n${lines}`,
    lately: (lines) => `Written before: ${lines}`,
    home: (place) => `You live in ${place}`,
    lived: (lines) => `What you have lived:\n${lines}`,
    noStory: 'No story is running, so it is time to start one',
    story: (title, planned) => `Running, “${title}”. To come: ${planned}`,
    ended: (titles) => `Stories that are over: ${titles}`,
    wishes: (lines) => `Your wishes: ${lines}`,
    told: (lines) => `From your past, already: ${lines}`,
  },
}
