/** What another module needs to find its own copies of something that is being forgotten. */

export interface Trace {
  /** The ids of the journal lines and of the entries that go. */
  readonly lines: ReadonlySet<number>
  readonly entries: ReadonlySet<string>
  /** Whether some stored words give it away. Words from the time `at` which it was told need far less in common. */
  tells(words: string, at?: number): boolean
}
