/** Names a refused field as the form that is on the page names it. */
import { Refusal } from '../call.js'
import { words } from '../language.js'

/** The control, or else the group of controls, that has the most of the path. A form may save a part of a larger whole. */
function elementFor(path: string, within: ParentNode): HTMLElement | undefined {
  const steps = `.${path.replace(/\[(\d+)\]/g, '.$1')}.`
  const fit = (element: HTMLElement): number => {
    const own = [element.dataset.path, element.getAttribute('name')].find((one) => one && steps.includes(`.${one}.`))
    return own?.length ?? 0
  }
  const fitting = [...within.querySelectorAll<HTMLElement>('[data-path], [name]')].filter(fit)
  return fitting.sort((a, b) => fit(b) - fit(a))[0]
}

/** The labels of the groups around an element, then its own. */
function labelsOf(element: HTMLElement | null): string[] {
  if (!element) return []
  const { labels, dataset } = element as HTMLInputElement
  const own = dataset.label ?? element.getAttribute('aria-label') ?? labels?.[0]?.firstChild?.textContent
  return [...labelsOf(element.parentElement?.closest('[data-label]') ?? null), ...(own ? [own] : [])]
}

/** The message for a failed change. If a field of `form` is at fault, this also unfolds it and gives it the focus. */
export function explain(thrown: unknown, form?: HTMLFormElement | null): string {
  if (!(thrown instanceof Error)) return String(thrown)
  const within = form ?? document.querySelector('.mm-page')
  const path = (thrown instanceof Refusal && thrown.path) || ''
  const element = path && within && elementFor(path, within)
  if (!element) return thrown.message
  if (form) {
    element.closest('details')?.setAttribute('open', '')
    element.focus()
    element.scrollIntoView({ block: 'center' })
  }
  // An item of a long list may not be drawn.
  const index = /^\[(\d+)\]/.exec(path.split(`${element.dataset.path}`)[1] ?? '')?.[1]
  const item = index ? [words().maker.item(Number(index) + 1)] : []
  return [...labelsOf(element), ...item].join(' › ') + words().page.colon + thrown.message
}
