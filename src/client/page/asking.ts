/** Reading from the host half and changing it. After any change, all that is on the page is read again. */
import { createContext, type FormEvent, useContext, useEffect, useState } from 'react'
import type { Api } from '../../dsh/rpc/index.js'
import { type Answer, type Ask, call } from '../call.js'
import { cell, useCell } from '../cell.js'
import { poll } from '../poll.js'
import { refreshView } from '../view.js'

const EVERY = 5000

const changes = cell(0)

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** The character that the page shows. A request that changes her names her `role`, which is her id. */
export const Shown = createContext({ role: '', name: '' })
export const useCharacter = () => useContext(Shown)

/**
 * Keeps an answer fresh while the browser's tab can be seen. With no `request`, nothing is asked.
 * The last good answer stays while a new one is on its way or cannot be had.
 */
export function useAnswer<Name extends keyof Api>(name: Name, request: Ask<Name> | undefined, every = EVERY) {
  const [asked, setAsked] = useState<{ answer?: Answer<Name>; error?: string }>({})
  const written = JSON.stringify(request)
  useEffect(() => {
    if (written === undefined) return setAsked({})
    let wanted = true
    const polling = poll(
      async () => {
        if (document.hidden) return
        const before = changes.get()
        const outcome = await call(name, JSON.parse(written)).then(
          (answer) => ({ answer, error: undefined }),
          (error) => ({ error: messageOf(error) }),
        )
        // An answer that a change has overtaken would put the old value back for a moment.
        if (wanted && before === changes.get()) setAsked((last) => ({ ...last, ...outcome }))
      },
      () => every,
    )
    const unsubscribe = changes.subscribe(polling.now)
    return () => {
      wanted = false
      polling.stop()
      unsubscribe()
    }
  }, [name, written, every])
  return {
    ...asked,
    /** Shows what a change gave back, so that the old value is not seen again until the next reading. */
    put: (answer: Answer<Name>): void => setAsked({ answer }),
  }
}

/** Called within a change, gives the number that it will have. */
export const thisChange = (): number => changes.get() + 1
export const useIsLatest = (change: number | undefined): boolean => useCell(changes) === change

export interface Ended {
  readonly error?: string
  /** Gone at the page's next change, which may have made it untrue. */
  readonly done?: string
}

/** A double click must not add a thing twice, so a change is dropped while another is under way, unless `repeatable`. */
export function useAction({ repeatable = false } = {}) {
  const [state, setState] = useState<Ended & { busy: boolean; change?: number }>({ busy: false })
  const latest = useIsLatest(state.change)
  /** Runs a change. Text that it gives is shown as `done`. */
  async function run(change: () => Promise<unknown>): Promise<void> {
    if (state.busy && !repeatable) return
    setState({ busy: true })
    try {
      const done = await change()
      setState({ busy: false, done: typeof done === 'string' ? done : undefined, change: thisChange() })
    } catch (error) {
      setState({ busy: false, error: messageOf(error) })
    }
    changes.set(changes.get() + 1)
    refreshView()
  }
  /** The `onSubmit` of a form that runs a change. */
  const submits = (change: (form: HTMLFormElement) => Promise<unknown>) => (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault()
    void run(() => change(event.currentTarget))
  }
  return { busy: state.busy, error: state.error, done: latest ? state.done : undefined, run, submits }
}
