/** The help line, drawn from the plugin's own data above the message box, where no fold or scroll can hide it. */
import type { ReactNode } from 'react'
import { cell, useCell } from '../cell.js'
import { t } from '../language.js'
import type { View } from '../view.js'
import { IconButton } from './icon-button.js'

/** The showing that the user has put away. The next one has another `at`. */
const putAway = cell<number | undefined>(undefined)

/** Whether the line is up in this chat. */
export function useHelpIsUp(chat: View['chat']): boolean {
  const away = useCell(putAway)
  return Boolean(chat?.help && chat.help.at !== away)
}

export function Help({ text, at }: { readonly text: string; readonly at?: number }): ReactNode {
  return (
    <div className="mm-help mm-pinned" data-mianmian="help">
      <p role="alert">{text}</p>
      <IconButton aria-label={t('收起', 'Put away')} onClick={() => putAway.set(at)}>
        <path d="M4 4l8 8M12 4l-8 8" />
      </IconButton>
    </div>
  )
}
