/** What an endpoint for the browser half is, how one is made from an operation, and how a request is answered. */
import { InputError, object, type Shape, ShapeError, text } from '../../base/shape.js'
import { REFUSALS } from '../../companion/arguments.js'
import { confirmSaved } from '../../companion/commands/index.js'
import type { Fields, HomeCaller, Input, Operation } from '../../companion/operations/operation.js'
import { whyOf } from '../../store/disk.js'
import { clip } from '../../text/quote.js'
import { warn } from '../faults.js'
import type { Runtime } from '../runtime.js'

export interface Endpoint<Request = unknown, Response = unknown> {
  readonly shape: Shape<Request>
  /** Gives JSON. An `InputError` reaches the user as it is. */
  handler(request: Request, runtime: Runtime): Response | Promise<Response>
}

/** The host's form of a result. It has no error code for a plugin but `internal`. */
export type Outcome =
  | { readonly ok: true; readonly value: unknown }
  | {
      readonly ok: false
      readonly error: { readonly code: 'internal'; readonly message: string; readonly details: object }
    }

export interface PageCaller extends HomeCaller {
  readonly runtime: Runtime
}

export const endpoint = <Request, Response>(
  shape: Shape<Request>,
  handler: (request: Request, runtime: Runtime) => Response | Promise<Response>,
): Endpoint<Request, Response> => ({ shape, handler })

/** Offers an operation to the page. `present` makes the response, where that is not the operation's result. */
export function route<F extends Fields, Result, Response = Awaited<Result>>(
  { effect, input, run }: Operation<F, Result, PageCaller>,
  present = (result: Awaited<Result>, _caller: PageCaller) => result as Response,
): Endpoint<Input<F>, Response> {
  return endpoint(input, (request, runtime) => {
    const caller: PageCaller = { runtime, home: runtime.home, her: runtime.her, by: 'page' }
    const work = async (): Promise<Response> => present(await run(request, caller), caller)
    // A change may make a reply due, so turn-taking looks again.
    return effect === 'reads' ? work() : confirmSaved(runtime.home, work).finally(() => runtime.wakeLoops())
  })
}

/**
 * As `route`, for an operation on the character in use. The request names the `role` that the page shows, so that a
 * page which has missed a switch cannot forget or erase what belongs to another.
 */
export function forRole<F extends Fields, Result, Response = Awaited<Result>>(
  operation: Operation<F, Result, PageCaller>,
  present?: (result: Awaited<Result>, caller: PageCaller) => Response,
): Endpoint<Input<F> & { readonly role: string }, Response> {
  const shape: Shape<unknown> = object({ ...operation.input.fields, role: text(255, 1) })
  return endpoint(shape as Shape<Input<F> & { role: string }>, async ({ role, ...request }, runtime) => {
    await runtime.home.refresh()
    const { id, name } = runtime.her.persona
    if (id !== role) throw new InputError(REFUSALS.roleChanged(name))
    return route(operation, present).handler(request as unknown as Input<F>, runtime)
  })
}

export const failure = (message: string): Outcome => ({ ok: false, error: { code: 'internal', message, details: {} } })

/** Never rejects. */
export async function answer(
  endpoints: Readonly<Record<string, Endpoint>>,
  runtime: Runtime,
  name: string,
  payload: unknown,
): Promise<Outcome> {
  try {
    const asked = Object.hasOwn(endpoints, name) && endpoints[name]
    if (!asked) throw new InputError(REFUSALS.noEndpoint(clip(name, 40)))
    return { ok: true, value: (await asked.handler(asked.shape.parse(payload ?? {}), runtime)) ?? null }
  } catch (error) {
    // The page names the field by its own label. The host strips `details`, so the path goes in the message, before a NUL.
    if (error instanceof ShapeError) return failure(`${error.path}\0${runtime.say(error.problem)}`)
    if (error instanceof InputError) return failure(runtime.say(error.phrase))
    warn(error)
    return failure(runtime.say(REFUSALS.failed(whyOf(error))))
  }
}
