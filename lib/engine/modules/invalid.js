/** The errors for input that a module refuses, worded by the engine's tables in every language. */
import { InputError, ShapeError } from '../../base/shape.js';
import { phrase } from '../words/index.js';
export const invalid = (path, why) => new ShapeError(path, phrase(why));
/** For when no one field is at fault. */
export const refusal = (why) => new InputError(phrase(why));
