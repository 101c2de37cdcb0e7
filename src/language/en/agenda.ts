/** English for reminders, promises, big days, quiet, and texting first. */

import type { agenda as zh } from '../zh/agenda.js'
import { dates } from './dates.js'

export const agenda: typeof zh = {
  nearDays: { '-1': 'yesterday', 0: 'today', 1: 'tomorrow', 2: 'the day after tomorrow' },
  date: (date, sameYear) => `${dates.weekday(date)} ${dates.date(date)}${sameYear ? '' : ` ${date.slice(0, 4)}`}`,
  at: (day, clock) => `${day} at ${clock}`,
  until: (when) => `until ${when}`,
  untilBack: 'until the next message',
  untilLifted: 'until further notice',
  quoted: (text) => `“${text}”`,

  item: {
    reminder: (when, what) => `${when}, ${what ? `remind them: ${what}` : 'give them a shout'}`,
    promise: (when, what) => `${when}, agreed with them: ${what}`,
    day: (when, what) => `${when}, their big day: ${what}`,
    quiet: (when) => `you won't text first ${when}`,
  },
  due: {
    reminder: (what) =>
      what
        ? `It's time. They asked to be reminded: ${what}. Do it now, and say what for`
        : "It's time: they asked for a shout now",
    promise: (what) => `It's time for what you two agreed: ${what}. Say so now`,
  },
  toConfirm: (times) =>
    times === 0
      ? 'They asked you to keep on until they confirm: have them tell you when it is done'
      : `They have not confirmed it, and this is repeat ${times}${times === 3 ? ', the last' : ''}: in new words, ask if it is done, with no reproach`,
  history: (firings) => ` (lately: ${firings}; not confirmed need not mean not done)`,
  fired: ' (already sent)',
  late: (when) => `This was due ${when} and you are late: own it, and invent no excuse`,
  reach: () => 'You are texting first: get to the point, no "you there?", no reproach',
  invited: () => 'They are inviting you: if you agree, settle the hour and put took in the note',
  occasion: (name) => `You remember that it's ${name}`,
  occasions: {
    before: (what, when) =>
      `They have something big ${when}: ${what}. Let them know that you're thinking of it, in a particular way, and ask nothing`,
    after: (what) => `They told you ${what}: ask how it went`,
    weekly: (what, when) =>
      `You two did something together on this day the last two weeks, last time ${what}: ask if ${when} is on`,
    goodnight: () =>
      "You two have been saying goodnight lately, and tonight they haven't: say it, picking up something from today, and ask nothing",
    checkIn: () =>
      'They have been on your mind since you last talked: ask lightly how today is, without raking it up or any news of your own',
  },
  ifItFits: ' (only if it fits; if you do, or they have already told you, put took in the note)',

  says: {
    stored: (when, what) => `okay, ${when}${what ? `: ${what}` : " I'll give you a shout"}`,
    cancelled: "okay, that's off",
    quiet: "okay, I'll leave you be",
    untimed: 'what time?',
    past: "that time's already gone, pick another",
    full: 'no room left, drop a few first',
    unclear: 'which one do you mean?',
    vague: "I'm not sure when you mean, can you spell it out?",
    unread: "I didn't get all of that, so the reminder's not saved\ncan you say it more simply?",
    none: "it wasn't going to come then anyway",
    cannot: "I can't keep a schedule like that, try a simpler one",
    secret: "I don't keep passwords",
    held: "I'm not setting that one for now",
    missed: "I didn't get that, so nothing's saved\nsay it again by itself?",
    due: (what) => (what ? `it's time: ${what}` : "it's time, you asked for a shout"),
    toConfirm: (times) => (times === 0 ? 'say “done” when it is' : 'still waiting for your “done”'),
    done: 'okay, noted',
    changed: 'okay, changed',
    late: (when) => `that was meant for ${when}, sorry I'm late`,
    before: (what) => `${what}\nthinking of you, hope it goes well`,
    weekly: (what) => `${what} again today?`,
    checkIn: () => 'any better today?',
    goodnight: () => "don't stay up too late\ngoodnight",
  },

  labels: { reminder: 'Reminder', promise: 'Plan', day: 'Big day', quiet: 'Quiet' },
  untitled: { reminder: 'A shout', promise: 'What you agreed', day: 'A day that matters', quiet: 'No texting first' },
  caveat:
    'A reminder goes out only while this computer is on and the program is running. For anything critical, such as medicine or a flight, set an alarm too.',
  tooManyToJoin: (most) => `Together that makes more than ${most} reminders, so remove a few first`,
  noSuchItem: (id) => `The agenda has no item ${id}`,
  inQuietHours: (hours) => `quiet hours (${hours})`,
  hindrances: {
    off: 'switched off',
    stranger: 'you have not talked yet',
    work: 'that chat is busy with work',
    ignored: 'three texts went unanswered, so it is your turn',
    failing: 'the model failed three times; another try in a few hours',
    away: 'away just now',
    hushed: 'you asked for quiet',
    busy: 'you said that you would be busy',
    enough: 'three texts today already',
  },

  reflection: {
    instructions: `"agenda": changes to the agenda; omit if none. Add only what is still ahead and not yet listed; no suppositions, jokes or other people's own plans.
[{"add":"reminder|promise|day|quiet","text":"a few words","at":"2027-03-02 15:00","until":"its end, optional","lines":[]},{"move":"id","at":"…","lines":[]},{"cancel":"id","lines":[]},{"known":"id","lines":[]}]
reminder: they asked you to remind them. promise: you agreed to do it together, at a clock time. day: something that really weighs on them (an exam, interview, operation, result, demo or journey, a close relative's too); give only the date if the hour is unknown. quiet: a time when they cannot or do not want to get texts; needs until. move, cancel and known are for big days only; known: they have told you how it went.`,
    context: (lines) => `Agenda:\n${lines}`,
  },
}
