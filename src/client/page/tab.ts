/** What every tab of the page is given. */
import type { Answer } from '../call.js'

export interface TabProps {
  readonly now: Answer<'page.now'>
}
