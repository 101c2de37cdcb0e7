import { type Infer, InputError, object, type Shape, scalar, text } from '../../../base/shape.js'
import type { Companion } from '../../../companion/companion.js'
import { badInput } from '../../commands/command.js'
import { reallySaved } from '../../commands/saved.js'
import type { Runtime } from '../../runtime.js'
import { type Endpoint, endpoint } from '../endpoint.js'

export const roleId = text(255, 1)

export const base64 = scalar({ zh: ' base64 编码的文件', en: 'a file in base64' }, { type: 'string' }, (value) =>
  typeof value === 'string' && !/[^A-Za-z0-9+/=]/.test(value) ? value : undefined,
)

type Fields = Record<string, Shape<unknown>>
type Request<F extends Fields> = Infer<ReturnType<typeof object<F>>> & { readonly role: string }

/**
 * An endpoint that acts on the current role. The request names the role that the page shows, so that a page which has
 * missed a switch cannot forget or erase what belongs to another.
 */
export function forRole<F extends Fields, Response>(
  fields: F,
  handler: (request: Request<F>, her: Companion, runtime: Runtime) => Promise<Response>,
): Endpoint<Request<F>, Response> {
  return endpoint(
    object({ ...fields, role: roleId }) as Shape<unknown> as Shape<Request<F>>,
    async (request, runtime) => {
      await runtime.home.refresh()
      const { companion } = runtime.home
      const { id, name } = companion.persona
      if (id !== request.role)
        throw badInput(`角色已经换成${name}，没有改动`, `The character is now ${name}, so nothing was changed.`)
      return reallySaved(runtime, () => handler(request, companion, runtime))
    },
  )
}

/** For an edit that says what it began from: the page then shows the other change, and a second save goes through. */
export const changedElsewhere = (): InputError =>
  new InputError({
    zh: '这里刚在别处改过，没有保存。看过之后再保存一次，就以你的为准',
    en: 'This has just been changed elsewhere, so nothing was saved. Save again to replace that change.',
  })
