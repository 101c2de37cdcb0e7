// FORWARD-BY-HAND: delete this file once library.ts calls `operations.remind`, `skip` and `cancel`.
import { type Infer, object } from '../base/shape.js'
import type { Change, Days } from '../engine/index.js'
import { remind, skip } from './operations/agenda.js'

export const daysShape = object({ from: skip.input.fields.from, to: skip.input.fields.to })
export const reminderShape = remind.input
export const daysIn = ({ from, to }: Partial<Days>): Days[] => (from || to ? [{ from: from ?? {}, to }] : [])
export const reminding = ({ text, again, ...when }: Infer<typeof reminderShape>): Change => ({
  op: 'schedule',
  item: { kind: 'reminder', text, again },
  when,
})
