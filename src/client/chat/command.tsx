/** The output of the plugin's commands as cards, and its notices whole. The host would cut either to one line. */
import { type ReactNode, useLayoutEffect } from 'react'
import { firstMatch } from '../../language/browser.js'
import { guarded } from '../faults.js'
import { addToSlot, allOrNone } from '../host.js'
import { words } from '../language.js'
import { useView } from '../view.js'
import { isFromUser, type LogNode } from './log.js'

/** The plugin logs a notice as a run of this command. */
const NOTICE = 'mianmian-notice'
/** A help line starts with the number to call, so an old one is recognised after the setting or the language changed. */
const PHONE_NUMBER = /^\d{3,5} \D/

export const isOurCommand = ({ kind, data }: LogNode): boolean =>
  kind === 'command' && data.name?.startsWith('mianmian-') === true

/** The keys of notices that the user would read twice: logged inside a turn and again after it, or pinned in the dock. */
export function repeatedNotices(nodes: readonly LogNode[], pinned: string | undefined): string[] {
  const repeats: string[] = []
  const later = new Set<string | undefined>()
  for (const node of nodes.toReversed()) {
    if (isFromUser(node)) later.clear()
    const text = node.kind === 'command' && node.data.name === NOTICE ? node.data.outcome?.text : undefined
    if (text !== undefined && (text === pinned || later.has(text))) repeats.push(node.key)
    later.add(text)
  }
  return repeats
}

function Notice({ text }: { text: string }): ReactNode {
  const isHelp = useView()?.helpLine === text || PHONE_NUMBER.test(text)
  return (
    <p className={isHelp ? 'mm-notice mm-help' : 'mm-notice'} data-mianmian="notice" role={isHelp ? 'alert' : 'note'}>
      {text}
    </p>
  )
}

function Line({ text }: { text: string }): ReactNode {
  if (text.startsWith('- ')) return <p className="mm-item">{text.slice(2)}</p>
  const [label, value] = firstMatch('labelledLine', text) ?? []
  if (!label) return <p>{text}</p>
  return (
    <p className="mm-field">
      <span>{label}</span>
      <span>{value}</span>
    </p>
  )
}

export function CommandCard({ node: { name, args, outcome } }: { node: LogNode['data'] }): ReactNode {
  const text = outcome ? (outcome.text ?? '') : words().chat.working
  if (name === NOTICE) return outcome && <Notice text={text} />
  const [title, ...lines] = text.split('\n')
  return (
    <section className="mm-card" data-mianmian="card" data-outcome={outcome?.kind}>
      <code>{`/${name} ${args?.trim() ?? ''}`}</code>
      <strong>{title}</strong>
      {lines.map((line, index) => (
        <Line key={index} text={line} />
      ))}
    </section>
  )
}

/** Has the host draw these commands, and notices, with `CommandCard` for as long as the component is mounted. */
export function useCommandCards(commands: readonly LogNode[], onFault: () => void): void {
  const names = [...new Set([NOTICE, ...commands.map(({ data }) => data.name)])].join()
  useLayoutEffect(() => {
    const Card = guarded(CommandCard, onFault)
    const register = (key: string) => () => addToSlot({ name: 'conversation.chat.commandview', key }, Card)
    return allOrNone(names.split(',').map(register))
  }, [onFault, names])
}
