/** Where she is on a date. All else in her life asks here, so that meals, stories and holidays agree. */
import { addDays } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { calendarDay } from './calendar.js'
import type { Life } from './life.js'

type Basis = Pick<Scene, 'persona' | 'days'>

export const LONGEST_TRIP = 30

function covers({ during, from = '', through = '' }: Life['trips'][number], date: string, basis: Basis): boolean {
  if (during) return calendarDay(date, basis.persona).holiday?.startsWith(during) ?? false
  const day = date.slice(5)
  return from <= through ? from <= day && day <= through : from <= day || day <= through
}

/** Nothing when she is at home. What a reflection has written outranks the persona's yearly trips. */
export function placeOn(date: string, basis: Basis): string | undefined {
  const written = basis.days?.trips.findLast(({ from, through }) => from <= date && date <= through)
  return (written ?? basis.persona.life.trips.find((trip) => covers(trip, date, basis)))?.place
}

/** The trip that she is on, or else the next that starts within so many days. `back` is her first day after it. */
export function nextTrip(date: string, within: number, basis: Basis) {
  const dates = Array.from({ length: within + 1 }, (_, ahead) => addDays(date, ahead))
  const from = dates.find((each) => placeOn(each, basis))
  const place = from && placeOn(from, basis)
  if (!from || !place) return undefined
  let days = 1
  while (days < LONGEST_TRIP && placeOn(addDays(from, days), basis) === place) days++
  return { place, from, back: addDays(from, days) }
}
