/** Past conversations as the page shows them: what a search finds, and the lines around one. */
import { clockText, localTime } from '../../base/time.js'
import type { Companion } from '../../companion/companion.js'
import type { Caller } from '../../companion/operations/operation.js'
import { wasSaidOnPhone } from '../../companion/phone-chat.js'
import { conversationAround, type FoundPage, type Line, saidAt } from '../../engine/index.js'

/** How many are shown on a page, by the kind of search, and of the latest summaries. Most days fit on one page. */
const SHOWN = { words: 50, likeness: 50, date: 300, summaries: 5 }

function placeOf({ chat = '', imported }: Line) {
  if (imported) return 'imported'
  if (wasSaidOnPhone(chat)) return 'phone'
  return chat === 'terminal' ? 'terminal' : chat.startsWith('mcp:') ? 'mcp' : 'dsh'
}

/** Adds where a line was said, and when on the user's clock, which need not be the browser's. */
function presenter(her: Companion) {
  const { userZone } = her.scene()
  return (line: Line) => {
    const { date, minute } = localTime(saidAt(line), userZone)
    const file = her.state.memory.imports.find(({ id }) => id === line.imported)?.file
    return { ...line, date, clock: clockText(minute), place: placeOf(line), file } as const
  }
}

/** With no `query`, the summaries of the latest. A page past the end, as after forgetting, gives the last. */
export function foundView({ query, page: asked }: { query: string; page: number }, { her }: Caller) {
  const search = (page: number, k: number): FoundPage =>
    query
      ? her.searchPage(query, { k, skip: (page - 1) * k })
      : { by: 'words', total: 0, found: her.summaries(SHOWN.summaries).map((line) => ({ line, around: [line] })) }
  const tried = search(asked, SHOWN.words)
  const pages = Math.max(1, Math.ceil(tried.total / SHOWN[tried.by]))
  const page = Math.min(asked, pages)
  const { found, ...about } = page === asked && tried.by !== 'date' ? tried : search(page, SHOWN[tried.by])
  const present = presenter(her)
  const shown = found.map(({ line, around }) => ({ line: present(line), around: about.by === 'date' ? [] : around }))
  return { ...about, query, page, pages, found: shown }
}

export function conversationView(request: { id: number; before: number; after: number }, { her }: Caller) {
  const found = conversationAround(her.state.memory, request, her.scene())
  return found ? { ...found, lines: found.lines.map(presenter(her)) } : null
}
