/** The errors for input that a module refuses, in every language. */
import { InputError, ShapeError } from '../base/shape.js'
import { phrase, type Words } from '../language/index.js'

export const invalid = (path: string, why: (words: Words) => string): ShapeError => new ShapeError(path, phrase(why))

/** For when no one field is at fault. */
export const refusal = (why: (words: Words) => string): InputError => new InputError(phrase(why))
