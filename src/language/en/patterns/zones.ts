/** What people call a time zone in English, and how they write a date or some hours in a field. */
import type * as zh from '../../zh/patterns/zones.js'

export const zones: typeof zh.zones = {
  places: {
    'Asia/Shanghai': ['beijing', 'china'],
    'Europe/London': ['uk'],
    'America/New_York': ['boston'],
    'America/Los_Angeles': ['san francisco', 'seattle'],
  },
  suffix: / time$/,
  // People mean the region by these, summer or winter. `Intl` would take BST for Dhaka and EST for Panama.
  abbreviations: {
    UTC: ['utc', 'gmt'],
    'Asia/Shanghai': ['prc'],
    'Asia/Hong_Kong': ['hkt'],
    'Asia/Singapore': ['sgt'],
    'Asia/Tokyo': ['jst'],
    'Asia/Seoul': ['kst'],
    'Europe/London': ['bst'],
    'Europe/Lisbon': ['wet'],
    'Europe/Berlin': ['cet', 'cest', 'met'],
    'Europe/Athens': ['eet', 'eest'],
    'America/New_York': ['est', 'edt', 'et', 'eastern'],
    'America/Chicago': ['cdt', 'ct', 'central'],
    'America/Denver': ['mst', 'mdt', 'mt', 'mountain'],
    'America/Los_Angeles': ['pst', 'pdt', 'pt', 'pacific'],
    'Pacific/Honolulu': ['hst'],
    'Australia/Sydney': ['aest', 'aedt'],
    'Pacific/Auckland': ['nzst', 'nzdt'],
  },
  withSign: (typed) => typed,
}

export const inDigits: typeof zh.inDigits = { date: (typed) => typed, hours: (typed) => typed.replace(/to/g, '-') }
