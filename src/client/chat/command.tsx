/** The output of the plugin's commands as cards, and its notices whole. The host would cut either to one line. */
import type { ReactNode } from 'react'
import { useCell } from '../cell.js'
import { guarded } from '../guarded.js'
import { type ClientContext, fill, together } from '../host.js'
import { t } from '../language.js'
import { view } from '../view.js'
import type { CommandRun, LogNode } from './log.js'

export const NOTICE = 'mianmian-notice'
const FIELD = /^(?:([^：\s][^：]{0,11})：|([A-Z][^:：]{0,31}): )(.+)$/
/** A help line starts with the number to call, so an earlier one is known after the setting or the language changed. */
const PHONE = /^\d{3,5} \D/

export const isOurCommand = ({ kind, data }: LogNode): boolean =>
  kind === 'command' && data.name?.startsWith('mianmian-') === true

function Notice({ text }: { readonly text: string }): ReactNode {
  const isHelp = useCell(view)?.helpLine === text || PHONE.test(text)
  return (
    <p className={isHelp ? 'mm-notice mm-help' : 'mm-notice'} data-mianmian="notice" role={isHelp ? 'alert' : 'note'}>
      {text}
    </p>
  )
}

function Line({ text }: { readonly text: string }): ReactNode {
  if (text.startsWith('- ')) return <p className="mm-item">{text.slice(2)}</p>
  const [, chinese, english, value] = FIELD.exec(text) ?? []
  const label = chinese ?? english
  if (!label) return <p>{text}</p>
  return (
    <p className="mm-field">
      <span>{label}</span>
      <span>{value}</span>
    </p>
  )
}

export function CommandCard({ node: { name, args, outcome } }: { readonly node: Partial<CommandRun> }): ReactNode {
  const text = outcome ? (outcome.text ?? '') : t('正在处理…', 'Working…')
  if (name === NOTICE) return outcome && <Notice text={text} />
  const [title, ...lines] = text.split('\n')
  return (
    <section className="mm-card" data-mianmian="card" data-outcome={outcome?.kind}>
      <code>{`/${name} ${args?.trim() ?? ''}`}</code>
      <strong>{title}</strong>
      {lines.map((line, at) => (
        <Line key={at} text={line} />
      ))}
    </section>
  )
}

/** Returns the way to give the commands' rows back to the host. */
export function takeCommands(ctx: ClientContext, names: readonly string[], onFault: () => void): () => void {
  const Card = guarded(CommandCard, onFault)
  return together(names.map((key) => () => fill(ctx, { name: 'conversation.chat.commandview', key }, Card)))
}
