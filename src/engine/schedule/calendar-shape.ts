/** A user's own days off and festivals. */

import { about, below, type Infer, list, object, optional, orElse, refine, table, text } from '../../base/shape.js'
import { dateShape } from '../../base/time.js'
import { invalid } from '../invalid.js'

const LONGEST_NAME = 30

/** A user's `calendar.json`. */
export const calendarShape = refine(
  object({
    $schema: optional(text()),
    daysOff: about('Dates off, by the name of the break', orElse(table(list(dateShape, 366), 500), {})),
    makeUpWorkdays: about('Dates that are worked, whatever else they are', orElse(list(dateShape), [])),
    festivals: about('By year, the date of each named festival', orElse(table(table(dateShape, 100), 100), {})),
  }),
  (calendar, path) => {
    const off = new Set(Object.values(calendar.daysOff).flat())
    const both = calendar.makeUpWorkdays.find((date) => off.has(date))
    if (both) throw invalid(below(path, 'makeUpWorkdays'), ({ life }) => life.faults.offAndWorked(both))
    const named = { daysOff: [calendar.daysOff], festivals: Object.values(calendar.festivals) }
    for (const [name, tables] of Object.entries(named)) {
      if (tables.flatMap(Object.keys).some((key) => !key.trim() || key.trim().length > LONGEST_NAME))
        throw invalid(below(path, name), ({ life }) => life.faults.nameLength(LONGEST_NAME))
    }
    return calendar
  },
)

export type Calendar = Infer<typeof calendarShape>
