/** How the page reads from the host half, changes it, and keeps what the user has typed. */
import { createContext, type FormEvent, type MouseEvent, useContext, useEffect, useState } from 'react'
import { type Answer, call, type Payload, type Route } from '../call.js'
import { cell, useCell } from '../cell.js'
import { poll } from '../poll.js'
import { refreshView } from '../view.js'
import { explain } from './labels.js'

const POLL_MS = 5000

/** Counts the page's changes. After each one, every query is fetched again. */
const revision = cell(0)

/** The character that the page shows. A request that changes her names her `role`, which is her id. */
export const CurrentCharacter = createContext({ role: '', name: '', now: {} as Answer<'page.now'> })
export const useCharacter = () => useContext(CurrentCharacter)

/**
 * Keeps an answer fresh while the browser's tab can be seen. With no `payload`, nothing is asked. The last good answer
 * stays while a new one is on its way or cannot be had.
 */
export function useQuery<Name extends Route>(name: Name, payload: Payload<Name> | undefined, interval = POLL_MS) {
  const [state, setState] = useState<{ answer?: Answer<Name>; error?: string }>({})
  const json = JSON.stringify(payload)
  useEffect(() => {
    if (json === undefined) return setState({})
    const polling = new AbortController()
    async function fetchAnswer(): Promise<void> {
      if (document.hidden) return
      const before = revision.get()
      const result = await call(name, JSON.parse(json)).then(
        (answer) => ({ answer, error: undefined }),
        (error: Error) => ({ error: error.message }),
      )
      // An answer that a change has overtaken would put the old value back for a moment.
      if (!polling.signal.aborted && before === revision.get()) setState((last) => ({ ...last, ...result }))
    }
    const fetchSoon = poll(fetchAnswer, () => interval, polling.signal)
    const unsubscribe = revision.subscribe(fetchSoon)
    polling.signal.addEventListener('abort', unsubscribe)
    return () => polling.abort()
  }, [name, json, interval])
  /** Shows what a change returned, so that the old value is not seen again until the next fetch. */
  const put = (answer: Answer<Name>): void => setState({ answer })
  return { ...state, put }
}

/** What a change reports. It is shown only until the page's next change, which may make it untrue. */
export type Receipt<T> = { value: T; revision: number }

/** Call it within the change. */
export const receiptFor = <T>(value: T): Receipt<T> => ({ value, revision: revision.get() + 1 })

export const useReceipt = <T>(receipt: Receipt<T> | undefined): T | undefined =>
  useCell(revision) === receipt?.revision ? receipt?.value : undefined

export type Action = ReturnType<typeof useAction>

/**
 * Runs changes, and holds how the last one ended. Text that a change resolves to becomes `done`. A double click must not
 * do a thing twice, so a change is dropped while another is under way, unless `concurrent`.
 */
export function useAction({ concurrent = false } = {}) {
  const [{ busy, error, receipt }, setState] = useState<{ busy?: true; error?: string; receipt?: Receipt<string> }>({})
  /** If a field of `form` is refused, it is shown and takes the focus. */
  async function run(change: () => unknown, form?: HTMLFormElement | null): Promise<void> {
    if (busy && !concurrent) return
    setState({ busy: true })
    try {
      const result = await change()
      setState({ receipt: typeof result === 'string' ? receiptFor(result) : undefined })
    } catch (thrown) {
      setState({ error: explain(thrown, form) })
    }
    revision.set(revision.get() + 1)
    refreshView()
  }
  /** An `onClick`. A double click counts once, as the first click may have put another button under the pointer. */
  const click = (change: () => unknown) => (event: MouseEvent) => event.detail < 2 && run(change)
  /** An `onSubmit`. The change gets the values of the form's named controls. */
  const submit = (change: (named: Record<string, string>) => unknown) => (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault()
    const form = event.currentTarget
    void run(() => change(Object.fromEntries(new FormData(form)) as Record<string, string>), form)
  }
  return { busy, error, done: useReceipt(receipt), run, click, submit }
}

/** Drafts live outside the components, so that Escape, another tab or a closed dialog loses nothing that was typed. */
const drafts = cell<ReadonlyMap<string, unknown>>(new Map())

/**
 * Like `useState`, but kept by character and `name` until the browser's tab is closed. `set()` drops the draft. A `shared`
 * one is the same for every character.
 */
export function useDraft<T>(name: string, { shared = false } = {}) {
  const { role } = useCharacter()
  const key = `${shared ? '' : role}/${name}`
  return {
    value: useCell(drafts).get(key) as T | undefined,
    /** The value at this moment, for code that has awaited something since it was drawn. */
    latest: () => drafts.get().get(key) as T | undefined,
    set: (value?: T): void => drafts.set(new Map(drafts.get()).set(key, value)),
  }
}

/** The names of the drafts that start with `prefix`, without it. */
export function useDraftNames(prefix: string): string[] {
  const start = `${useCharacter().role}/${prefix}`
  return [...useCell(drafts)].flatMap(([key, value]) => (value && key.startsWith(start) ? key.slice(start.length) : []))
}
