/** The Now and Feed tabs. */
import type * as zh from '../../zh/browser/now.js'

export const now: typeof zh.now = {
  dayKinds: { workday: 'workday', weekend: 'day off', holiday: 'holiday' },
  inCare: 'Staying with you',
  quietUntil: (why, time) => `${why} (until ${time})`,
  endWait: 'End the wait',
  next: 'Next:',
  wholeDay: 'The whole day',
  energy: 'Energy',
  patience: 'Patience',
  pushed: 'Tired of being pushed. A pause or an apology helps.',
  lastCue: 'Why the last reply came out as it did',
  noCue: 'After the next reply, the cue that the model was given shows here.',

  charts: (days) => `Affection and emotions · last ${days} days`,
  chartsHint:
    "Affection runs from −150 to 150: a stranger is 0, a friend from 45, close from 75. Emotions run from 0 to 100, and each point is that day's peak, today's too. Days with no chat are blank.",
  affection: 'Affection',
  affectionSum: (base, recent, isCharted) => `affection = base${isCharted ? ' (dashed) ' : ' '}${base} ${recent}`,
  lately: 'lately',
  today: 'Today',
  pickDay: 'Day to show',
  noCharts: 'The charts begin once you have talked on two days.',

  feed: (name) => `The days of ${name}`,
  noPosts: 'Nothing yet. Posts come as the days go by and you talk.',
  reply: 'Reply',
  replyTo: (name) => `Reply to ${name}`,
  replyHint: 'Goes to the chat, with this post',
  send: 'Send',
  sent: 'Sent to the chat.',
}
