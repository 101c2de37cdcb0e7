/** The error for a field that a module refuses, worded by the engine's tables in every language. */
import { ShapeError } from '../../base/shape.js'
import { phrase, type Words } from '../words/index.js'

export const invalid = (path: string, why: (words: Words) => string): ShapeError => new ShapeError(path, phrase(why))
