/** The parts of a recurrence rule (RFC 5545) that choose its days, which each language puts into words. */

export interface Weekday {
  /** 0 is Sunday. */
  readonly day: number
  /** Which of them in the month or the year. Negative counts from the end. */
  readonly nth?: number
}

export interface RuleDays {
  readonly FREQ: 'MINUTELY' | 'HOURLY' | 'DAILY' | 'WEEKLY' | 'MONTHLY' | 'YEARLY'
  readonly INTERVAL?: number
  readonly RSCALE?: 'GREGORIAN' | 'CHINESE'
  /** A leap month is a half more than the month that it follows. */
  readonly BYMONTH?: readonly number[]
  readonly BYMONTHDAY?: readonly number[]
  readonly BYDAY?: readonly Weekday[]
  readonly BYSETPOS?: readonly number[]
  readonly SKIP?: 'OMIT' | 'BACKWARD'
  readonly 'X-DAYS'?: 'WORK' | 'OFF'
}
