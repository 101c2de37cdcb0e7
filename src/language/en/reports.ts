/** English for her status, memories and the user's profile, as any host prints them. */
import type { reports as zh } from '../zh/reports.js'
import { punctuation } from './punctuation.js'

const { aside } = punctuation

export const reports: typeof zh = {
  paces: {
    natural: 'a few seconds, and errands of five minutes at most',
    real: 'as long as in life, also through meals and sleep',
    instant: 'at once, and never silent',
  },
  channels: { text: 'words', image: 'a photo with a few words', emoji: 'mostly stickers', voice: 'voice messages' },
  profileFields: { name: 'Name', gender: 'Gender', met: 'How you met', birthday: 'Birthday' },
  genders: { male: 'male', female: 'female', other: 'other' },
  notGiven: 'not given',
  you: 'you',
  speakers: { user: 'You', summary: 'Summary' },

  withYear: (day, year) => `${day} ${year}`,
  tomorrow: 'tomorrow',
  inSeconds: (seconds) => `in ${seconds} s`,
  until: (when, inOtherZone) => `until ${when}${inOtherZone ? ' your time' : ''}`,
  stayingWithYou: 'staying with you',
  here: 'here',

  labels: {
    character: 'Character',
    time: 'Time',
    doing: 'Doing',
    quiet: 'Quiet because',
    bond: 'Bond',
    affection: 'Affection',
    energy: 'Energy',
    patience: 'Patience',
    emotions: 'Emotions',
    memories: 'Memories',
    voice: 'Replies come from',
    reply: 'Phone and terminal replies',
    glance: 'Glances',
    reflect: 'Reflections',
    create: 'Characters made',
    channel: 'Channel',
    pace: 'Pace',
    textingFirst: 'Texting first',
  },
  clock: (day, weekday, time, theirs) => `${weekday} ${day} ${time}${aside(theirs && `${theirs} your time`)}`,
  dayKinds: { workday: 'a workday', weekend: 'a day off', holiday: 'a holiday' },
  affection: (display, base, lately) => `${display} (base ${base}, lately ${lately})`,
  pushed: ', tired of being pushed; a pause or an apology helps',
  memories: (count, turns) => `${count}, from ${turns} turns`,
  voices: { offline: 'stock lines, with no model', model: 'the model' },
  calls: (calls, failed, tokens) => `${calls}${aside(failed > 0 && `${failed} failed`, tokens)}`,
  tokens: (input, cached, output) => `tokens: ${input} in, ${cached} cached, ${output} out`,
  neverWaits: 'plain delivery never waits',
  textingFirst: {
    off: 'off',
    plain: 'on, but plain delivery cannot send it',
    notNow: (why) => `on, but not now (${why})`,
    on: (quietHours) => `on, with a reason (quiet ${quietHours})`,
  },

  marks: { pinned: 'pinned', closed: 'over', milestone: 'milestone' },
  about: (name) => `about ${name}`,
  notedOn: (day) => day,
  next: (when) => `next ${when}`,
}
