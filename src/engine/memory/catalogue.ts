/**
 * The search index of the entries, kept outside the state. One catalogue is handed on from each version of the entries
 * to the next and follows whichever it is asked about, so an older version still gets right answers.
 */
import { SearchIndex } from '../../text/search/index.js'
import { searchable } from '../../text/search/words.js'
import type { Memory, Stored } from './state.js'

type Entries = Memory['entries']

/** 搬到上海了 is also found by what it tells, 住址. */
const SUBJECTS = Object.entries({ 住址: /住在|搬家?[到去]/, 工作单位: /在.+(?:上班|工作)/, 年龄: /\d岁/ })
const subjectsOf = (text: string): string[] => SUBJECTS.flatMap(([word, told]) => (told.test(text) ? word : []))

/** All the words that find an entry. */
export const findableBy = ({ text, who = '', tags = [], aliases = [], earlier = [] }: Stored): string =>
  searchable([text, who, ...tags, ...aliases, ...subjectsOf(text), ...earlier.map((each) => each.text)].join('\n'))

const wordingOf = (text: string): string =>
  searchable(text)
    .replace(/[\s.。!~]+$/, '')
    .trim()

class Catalogue {
  readonly index = new SearchIndex<Stored>()
  private readonly wordings = new Map<string, Stored[]>()
  private entries: Entries = []

  /** The entries with these very words, but for script, letter case and a closing stop. */
  worded(text: string): Stored[] {
    return this.wordings.get(wordingOf(text)) ?? []
  }

  /** Both versions are in the order of their ids. A changed entry is removed in its old form, and added. */
  follow(entries: Entries): this {
    for (let was = 0, is = 0; entries !== this.entries && (was < this.entries.length || is < entries.length); ) {
      const [old, fresh] = [this.entries[was], entries[is]]
      if (old === fresh) {
        was++
        is++
      } else if (old && (!fresh || old.id <= fresh.id)) {
        this.remove(old)
        was++
      } else if (fresh) {
        this.add(fresh)
        is++
      }
    }
    this.entries = entries
    return this
  }

  private add(entry: Stored): void {
    this.index.add(entry, findableBy(entry))
    this.wordings.set(wordingOf(entry.text), [...this.worded(entry.text), entry])
  }

  private remove(entry: Stored): void {
    this.index.remove(entry)
    const rest = this.worded(entry.text).filter((other) => other !== entry)
    if (rest.length > 0) this.wordings.set(wordingOf(entry.text), rest)
    else this.wordings.delete(wordingOf(entry.text))
  }
}

const catalogues = new WeakMap<Entries, Catalogue>()

/** Use it at once: asking about another version of the entries changes it. */
export function catalogueOf({ entries }: Memory): Catalogue {
  const catalogue = catalogues.get(entries) ?? new Catalogue()
  catalogues.set(entries, catalogue)
  return catalogue.follow(entries)
}

/** The only way in which entries are replaced, so that the catalogue goes with them. */
export function withEntries(memory: Memory, entries: Entries): Memory {
  const catalogue = catalogues.get(memory.entries)
  if (catalogue) catalogues.set(entries, catalogue)
  return { ...memory, entries }
}
