/** What an operation is: the shape of its input, its effect, and what it does. */
import { type Infer, InputError, object, type Shape, text } from '../../base/shape.js'
import { type Author, type Line, later, type Scene } from '../../engine/index.js'
import { REFUSALS } from '../arguments.js'
import type { Companion } from '../companion.js'
import type { Home } from '../home.js'

export interface Caller {
  readonly her: Companion
  readonly by: Author
  /** The journal lines that asked for the change, so that forgetting the change takes them too. */
  readonly lines?: readonly Line[]
  /** When it was asked for, if that was a while ago. Times in words count from then. */
  readonly sentAt?: number
}

/** A host that runs for long, and so has other characters and settings as well. */
export interface HomeCaller extends Caller {
  readonly home: Home
}

export type Fields = Record<string, Shape<unknown>>
export type Input<F extends Fields> = Infer<ReturnType<typeof object<F>>>
export type Effect = 'reads' | 'writes' | 'destroys'

export interface Operation<F extends Fields, Result, C extends Caller = Caller> {
  readonly effect: Effect
  /** A host must check with this whatever comes from outside the program: `run` trusts its input's type. */
  readonly input: Shape<Input<F>> & { fields: F }
  readonly run: (input: Input<F>, caller: C) => Result
}

const withEffect =
  (effect: Effect) =>
  <F extends Fields, Result, C extends Caller = Caller>(
    fields: F,
    run: (input: NoInfer<Input<F>>, caller: C) => Result,
  ): Operation<F, Result, C> => ({ effect, input: object(fields), run })

export const reads = withEffect('reads')
export const writes = withEffect('writes')
/** It cannot be undone. */
export const destroys = withEffect('destroys')

/** An id as a list shows it. `numberOf` reads it. */
export const id = text(20, 1)

/** For an edit whose `was` is out of date. The page then shows the other change, and a second save goes through. */
export const changedElsewhere = (): Error => new InputError(REFUSALS.changedElsewhere)

export const sceneWhenAsked = ({ her, sentAt }: Caller): Scene => later(her.scene(), sentAt ?? her.scene().at)
