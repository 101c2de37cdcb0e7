/** What the library's errors call an argument, in English. */
import type { library as chinese } from '../zh/library.js'

export const library: typeof chinese = { theReply: 'The reply' }
