/** A chat goes on when the disk refuses a change, but whoever asked for one outright must not be told that it is kept. */

import { InputError } from '../../base/shape.js'
import type { Home } from '../../companion/roles.js'
import { fill } from '../../language/phrase.js'
import type { Runtime } from '../runtime.js'

const ONLY_IN_MEMORY = {
  zh: '改动已生效，但没能存下，重启就会丢：%s',
  en: 'The change is in force, but was not saved and would be lost in a restart: %s',
}

const snapshot = (home: Home, chat: string): unknown[] => [
  home.companion.state,
  home.overrides,
  home.tuning,
  home.isOn(chat),
]

/** Gives what `work` gives, unless its change is now only in memory. The change may make a reply due, so it rechecks. */
export async function reallySaved<R>(runtime: Runtime, work: () => Promise<R>, chat = ''): Promise<R> {
  const { home } = runtime
  const before = snapshot(home, chat)
  const result = await work().finally(() => runtime.recheck())
  const changed = snapshot(home, chat).some((part, index) => part !== before[index])
  if (changed && home.unsaved) throw new InputError(fill(ONLY_IN_MEMORY, home.unsaved))
  return result
}
