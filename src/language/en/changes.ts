/** English for changes: receipts and the log for the user, and what her cue says of a request. */
import type { changes as zh } from '../zh/changes.js'

const FIELDS: Readonly<Record<string, string>> = {
  name: 'name',
  gender: 'gender',
  met: 'how you met',
  birthday: 'birthday',
}
const was = (before: string): string => (before ? ` (was: ${before})` : '')
const reminder = (what: string): string => `The reminder${what && ` ${what}`}`

export const changes: typeof zh = {
  field: (name, value) => `${FIELDS[name]} ${value}`,
  more: (count) => ` (${count} in all)`,

  did: {
    remember: (text) => `Kept: ${text}`,
    wish: (text) => `From now on: ${text}`,
    revise: (after, before) => `Changed to: ${after}${was(before)}`,
    hide: (_, before) => `Not brought up for now: ${before}`,
    move: (after, before) => `Moved to ${after}${was(before)}`,
    resume: (after) => `Back on: ${after}`,
    cancel: (_, before) => `Cancelled: ${before}`,
    profile: (after, before) => (after ? `Noted: ${after}${was(before)}` : `Cleared: ${before}`),
    undo: (after, before) => (after ? `Restored: ${after}` : before ? `Undone: ${before}` : 'Restored those lines'),
  },
  flags: {
    closed: (text, on) => `${on ? 'In the past now' : 'Still so'}: ${text}`,
    pinned: (text, on) => `${on ? 'Pinned' : 'Unpinned'}: ${text}`,
    hushed: (text) => `May come up again: ${text}`,
  },
  updated: (text) => `Updated: ${text}`,
  forgottenLength: 50,
  hidden: (texts, lines) =>
    `Forgotten: ${texts && `${texts}, with `}${lines} ${lines === 1 ? 'line' : 'lines'} of chat`,
  forgotten: (texts) => (texts ? `Had forgotten: ${texts}` : 'Forgot something for good'),
  howToUndo: '. It is deleted in 7 days; until then, say “undo” to get it back',

  misses: {
    untimed: {
      receipt: (what) => `${reminder(what)} is not set: it has no time`,
      cue: (what) => `${reminder(what)} is not set, as it has no time: ask when, and promise nothing`,
    },
    past: {
      receipt: (what) => `${reminder(what)} is not set: that time has passed`,
      cue: (what) => `${reminder(what)} is not set, as that time has passed: say so and ask for another`,
    },
    full: {
      receipt: (what) => `${what || 'It'} was not stored: there is no room, so delete a few first`,
      cue: (what) => `There is no room for more, so ${what || 'this'} was not stored: say so`,
    },
    unclear: {
      receipt: (what) => `Nothing changed: it is unclear which one ${what || 'that'} means`,
      cue: () => 'Nothing was changed, as it is unclear which one they mean: ask, and do not say that it is done',
    },
    vague: {
      receipt: (what) => `${reminder(what)} is not settled: it is unclear which time you mean`,
      cue: (what) =>
        `${reminder(what)} has an unclear time, so nothing was changed: ask which day and hour, and promise nothing`,
    },
    cannot: {
      receipt: (what) =>
        `${reminder(what)} is not as asked: that schedule cannot be stored, so name its days and hours`,
      cue: (what) => `${reminder(what)} could not be stored that way: say so, and ask for its days and hours`,
    },
    unread: {
      receipt: () =>
        'That reminder was not stored or changed, as not all of it was understood. Say it simply, as in “remind me every day at 9pm to take my pill”',
      cue: () =>
        'What they said of a reminder was not stored or changed: say that you did not get it, and ask for simpler words',
    },
    none: {
      receipt: () => 'Nothing changed: there is no reminder to change at that time',
      cue: () => 'There was no reminder to change at the time that they named, so nothing was changed: say so',
    },
    secret: {
      receipt: () => 'Not kept: passwords and keys are never stored',
      cue: () => 'You keep no passwords, so that was not stored: say so',
    },
    held: {
      receipt: () => 'That reminder was not set',
      cue: () => 'The reminder that they asked for is not set: do not agree to it, and do not explain',
    },
    missed: {
      receipt: () =>
        'Something just now was not stored. Say one thing at a time, as in “remind me at 3pm to pay the rent” or “remember that I hate celery”',
      cue: () =>
        'What they asked you to keep, change, forget or remind them of was not done: say that you did not get it, and ask them to say it again by itself',
    },
  },
  cue: {
    stored: (item) => `Now set: ${item}`,
    moved: (item) => `Changed to: ${item}`,
    cancelled: (item) => `Called off: ${item}`,
    done: (what) => `Just done, and this is what holds: ${what}`,
    forgotten: () =>
      'What they asked you to forget is deleted: acknowledge it, do not repeat it, and never bring it up',
    confirm: 'Acknowledge it, with the time',
    noNeedToSay: ' (no need to say so)',
    cannotWriteFirst: 'You cannot text first here, so it will come as a notice from the app: say so',
  },

  authors: {
    reading: 'You, in chat',
    rule: 'You, in chat',
    reply: 'Promised in chat',
    reflection: 'Filed after a talk',
    care: 'After a crisis',
    page: 'You, on the page',
    command: 'You, by command',
    library: 'A program',
    mcp: 'An MCP client',
    import: 'An import',
  },
  obstacles: {
    unknown: (id) => `There is no recent change with the number ${id}`,
    undone: (id) => `Change ${id} is undone already`,
    final: (id) => `Change ${id} cannot be undone`,
    changed: (id) => `That was changed again after change ${id}, so undo the later change first`,
    over: (id) => `What change ${id} made is no longer there, so it cannot be undone`,
    full: (id) => `There is no room to undo change ${id}, so delete a few things first`,
  },
}
