/** The patterns of every language that memory, the reading and the profile look for. */
import { mergeLanguages } from '../../language/patterns.js'

export const FORMS = mergeLanguages(({ memory }) => memory)
