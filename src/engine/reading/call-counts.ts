/** How many side calls have been made and what they cost, so that the user can see it. */
import { type Infer, integer, object, orElse } from '../../base/shape.js'

const count = orElse(integer(0), 0)
/** Tokens are counted only where the host reports them. `input` is the part that was not cached. */
const tallyShape = orElse(object({ calls: count, failed: count, input: count, cached: count, output: count }), {})

/** `reply` counts the replies that she has had written herself, as on a phone. DSH counts those of its own chats. */
export const sideCallsShape = object({ glance: tallyShape, reflect: tallyShape, create: tallyShape, reply: tallyShape })

export type SideCallTally = Infer<typeof sideCallsShape>

interface Call {
  readonly purpose: keyof SideCallTally
  readonly failed: boolean
  readonly usage?: { readonly input: number; readonly cached: number; readonly output: number }
}

/** A host's figure that is no count must not make the state unreadable. */
const tokens = (reported = 0): number => (Number.isSafeInteger(reported) && reported > 0 ? reported : 0)

export function countCall(all: SideCallTally, { purpose, failed, usage }: Call): SideCallTally {
  const before = all[purpose]
  const tally = {
    calls: before.calls + 1,
    failed: before.failed + Number(failed),
    input: before.input + tokens(usage?.input),
    cached: before.cached + tokens(usage?.cached),
    output: before.output + tokens(usage?.output),
  }
  return { ...all, [purpose]: tally }
}

/** For a call that has been counted, and whose answer could not all be used. */
export const countBadAnswer = (all: SideCallTally, purpose: keyof SideCallTally): SideCallTally => ({
  ...all,
  [purpose]: { ...all[purpose], failed: all[purpose].failed + 1 },
})
