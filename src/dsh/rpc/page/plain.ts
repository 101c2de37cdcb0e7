/** Refusals in words for someone who has filled in a form. */
import { inPlainWords } from '../../../base/field-names.js'
import { InputError } from '../../../base/shape.js'
import type { Endpoint, Endpoints } from '../endpoint.js'

/** A path such as `rules[9].pattern` means nothing to someone who has filled in a form. */
function withoutPath(error: unknown): never {
  throw error instanceof InputError ? new InputError(inPlainWords(error)) : error
}

const plain = ({ shape, handler }: Endpoint): Endpoint => ({
  shape: {
    ...shape,
    parse(value) {
      try {
        return shape.parse(value)
      } catch (error) {
        return withoutPath(error)
      }
    },
  },
  handler: (request, runtime) =>
    Promise.resolve()
      .then(() => handler(request, runtime))
      .catch(withoutPath),
})

export const plainlyWorded = <T extends Endpoints>(table: T): T =>
  Object.fromEntries(Object.entries(table).map(([name, endpoint]) => [name, plain(endpoint)])) as T

/** For an edit that says what it began from: the page then shows the other change, and a second save goes through. */
export const changedElsewhere = (): InputError =>
  new InputError({
    zh: '这里刚在别处改过，没有保存。看过之后再保存一次，就以你的为准',
    en: 'This has just been changed elsewhere, so nothing was saved. Save again to replace that change.',
  })
