/** What the browser half may ask for: a table of endpoints, each with the shape that its request must have. */
import { inPlainWords } from '../../base/field-names.js'
import { InputError, type Shape } from '../../base/shape.js'
import { fill } from '../../language/phrase.js'
import { whyOf } from '../../store/disk.js'
import { clip } from '../../text/quote.js'
import { warn } from '../notices.js'
import type { Runtime } from '../runtime.js'

export interface Endpoint<Request = unknown, Response = unknown> {
  readonly shape: Shape<Request>
  /** Gives JSON. An `InputError` reaches the user as it is. */
  handler(request: Request, runtime: Runtime): Response | Promise<Response>
}

/** A name is one segment of a URL: letters, digits and dots. */
export type Endpoints = Readonly<Record<string, Endpoint>>

/** The host's form of a result. It has no error code for a plugin but `internal`. */
export type Outcome =
  | { readonly ok: true; readonly value: unknown }
  | {
      readonly ok: false
      readonly error: { readonly code: 'internal'; readonly message: string; readonly details: object }
    }

export const endpoint = <Request, Response>(
  shape: Shape<Request>,
  handler: (request: Request, runtime: Runtime) => Response | Promise<Response>,
): Endpoint<Request, Response> => ({ shape, handler })

export const refusal = (message: string): Outcome => ({ ok: false, error: { code: 'internal', message, details: {} } })

/** Never rejects. */
export async function answer(table: Endpoints, runtime: Runtime, name: string, payload: unknown): Promise<Outcome> {
  const asked = Object.hasOwn(table, name) ? table[name] : undefined
  if (!asked) return refusal(runtime.say(fill({ zh: '没有这个接口：%s', en: 'No such endpoint: %s' }, clip(name, 40))))
  try {
    return { ok: true, value: (await asked.handler(asked.shape.parse(payload ?? {}), runtime)) ?? null }
  } catch (error) {
    if (error instanceof InputError) return refusal(runtime.say(inPlainWords(error)))
    warn(error)
    return refusal(runtime.say(fill({ zh: '没能完成：%s', en: 'That did not work: %s' }, whyOf(error))))
  }
}
