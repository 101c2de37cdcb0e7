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
    worry: (when, what) => `from ${when}, you may ask after their worry: ${what}`,
    quiet: (when) => `you won't text first ${when}`,
  },
  due: {
    reminder: (what) =>
      what
        ? `It's time. They asked to be reminded: ${what}. This message has to name it`
        : "It's time: they asked for a shout now",
    promise: (what) => `It's time for what you two agreed: ${what}. This message has to name it`,
  },
  toConfirm: (times) =>
    times === 0
      ? 'They asked you to keep on until they confirm, which takes a word from them once it is done'
      : `They have not confirmed it, and this is repeat ${times}${times === 3 ? ', the last' : ''}`,
  history: (firings) => ` (lately: ${firings}; not confirmed need not mean not done)`,
  fired: ' (already sent)',
  late: (when) => `This was due ${when} and you are late, not for anything that you were doing`,
  reach: () => 'They have not texted: you have thought of them',
  maySkip: 'If it would be out of place, or you have nothing to say, send nothing: write only <note>skip</note>',
  invited: () => 'They are inviting you: if you agree, it needs an hour, and put took in the note',
  occasion: (name) => `You remember that it's ${name}`,
  occasions: {
    before: (what, when) => `They have something big ${when}, and it is on your mind: ${what}`,
    after: (what) => `They told you of ${what}. It should be over, and you have not heard how it went`,
    weekly: (what, when) =>
      `You two did something together on this day the last two weeks, last time ${what}. Nothing is agreed for ${when}`,
    goodnight: () => "You two have been saying goodnight lately, and tonight they haven't",
    checkIn: (what, when) =>
      `They were upset when you talked (${when}${what && `: ${what}`}), and it has stayed on your mind`,
    silence: (what, when) =>
      `They were having a hard time (${when}${what && `: ${what}`}), and you wonder how they are now`,
    worry: (what, when) => `They were worried about ${what} (${when}), and you have not heard since`,
  },
  silentFor: (days) => `They have been silent for ${days} days, which is no fault of theirs`,
  couldPause: (what) =>
    `Their routine reminders ${what} will keep coming. They may not know that you can pause those if they say so`,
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
    silence: () => 'how have you been?\nno rush to answer',
    worry: (what) => `${what}\nany news?`,
    goodnight: () => "don't stay up too late\ngoodnight",
  },

  labels: { reminder: 'Reminder', promise: 'Plan', day: 'Big day', quiet: 'Quiet', worry: 'To ask after' },
  untitled: {
    reminder: 'A shout',
    promise: 'What you agreed',
    day: 'A day that matters',
    quiet: 'No texting first',
    worry: 'A worry',
  },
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
[{"add":"reminder|promise|day|quiet|worry","text":"a few words","at":"2027-03-02 15:00","until":"its end, optional","lines":[]},{"move":"id","at":"…","lines":[]},{"cancel":"id","lines":[]},{"known":"id","lines":[]}]
reminder: they asked you to remind them. promise: you agreed to do it together, at a clock time. day: something that really weighs on them (an exam, interview, operation, result, demo or journey, a close relative's too); give only the date if the hour is unknown. quiet: a time when they cannot or do not want to get texts; needs until. worry: something unresolved that worries them and has no date (a sick cat, a mother's cough); at is the first day on which to ask. move, cancel and known are for big days and worries only; known: they have told you how it went.`,
    context: (lines) => `Agenda:\n${lines}`,
  },
}
