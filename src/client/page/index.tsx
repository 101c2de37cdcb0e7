/** The page under Settings. It is also a tab of Plugins or, on a host that has one, the plugin's own page there. */
import { type KeyboardEvent, type ReactNode, useId } from 'react'
import { Avatar } from '../avatar.js'
import { cell, useCell } from '../cell.js'
import { Boundary, guarded } from '../guarded.js'
import { type ClientContext, fill } from '../host.js'
import { t } from '../language.js'
import { Phone } from '../phone/index.js'
import { Agenda } from './agenda.js'
import { Shown, useAnswer } from './asking.js'
import { Character } from './character.js'
import { Data } from './data.js'
import { Emotions } from './emotions.js'
import { Feed } from './feed.js'
import { Memories } from './memories.js'
import { Now } from './now.js'
import { Outcome } from './parts.js'
import { Profile } from './profile.js'
import { Settings } from './settings.js'
import type { TabProps } from './tab.js'

interface Tab {
  readonly name: readonly [chinese: string, english: string]
  readonly View: (props: TabProps) => ReactNode
}

const FIRST: Tab = { name: ['此刻', 'Now'], View: Now }
const TABS: readonly Tab[] = [
  FIRST,
  { name: ['动态', 'Feed'], View: Feed },
  { name: ['记忆', 'Memories'], View: Memories },
  { name: ['约定', 'Agenda'], View: Agenda },
  { name: ['情绪', 'Emotions'], View: Emotions },
  { name: ['关于你', 'You'], View: Profile },
  { name: ['角色', 'Character'], View: Character },
  { name: ['手机', 'Phone'], View: Phone },
  { name: ['设置', 'Settings'], View: Settings },
  { name: ['数据', 'Data'], View: Data },
]

/** The page opens again where it was left. */
const chosen = cell(FIRST)

function onArrow(event: KeyboardEvent<HTMLElement>): void {
  const at = TABS.indexOf(chosen.get())
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  chosen.set(TABS.at(to) ?? FIRST)
  ;[...event.currentTarget.querySelectorAll('button')].at(to)?.focus()
}

function Page(): ReactNode {
  const { answer: now, error } = useAnswer('page.now', {})
  const tab = useCell(chosen)
  const id = useId()
  const fault = (
    <Outcome of={{ error: t('这一页出了错，聊天不受影响', 'This tab has failed. Chats are not affected.') }} />
  )
  return (
    <div className="mm-page" data-mianmian="page">
      <Outcome of={{ error }} />
      {now && (
        <Shown.Provider value={{ role: now.status.persona, name: now.status.name }}>
          <header className="mp-head">
            <Avatar name={now.status.name} />
            <div>
              <h2>{now.status.name}</h2>
              <p className="mp-hint">
                {t('关系：', 'Bond: ')}
                {now.status.affection.label}
              </p>
            </div>
          </header>
          {now.problems.map((problem) => (
            <p key={problem} className="mp-warning">
              {problem}
            </p>
          ))}
          <div className="mp-tabs" role="tablist" aria-label={now.status.name} onKeyDown={onArrow}>
            {TABS.map((each) => (
              <button
                key={each.name[1]}
                type="button"
                role="tab"
                aria-selected={each === tab}
                aria-controls={id}
                tabIndex={each === tab ? 0 : -1}
                onClick={() => chosen.set(each)}
              >
                {t(...each.name)}
              </button>
            ))}
          </div>
          <div id={id} role="tabpanel" aria-label={t(...tab.name)}>
            <Boundary key={`${tab.name[1]}/${now.status.persona}`} fallback={fault}>
              <tab.View now={now} />
            </Boundary>
          </div>
        </Shown.Provider>
      )}
    </div>
  )
}

export function registerPage(ctx: ClientContext): void {
  const page = guarded(Page)
  const entry = { id: 'mianmian', order: 60, label: () => t('绵绵', 'Mianmian') }
  fill(ctx, { name: 'settings.section', ...entry }, page)
  fill(ctx, { name: 'settings.plugins.tab', ...entry }, page)
  fill(ctx, { name: 'plugins.bundle.config', key: 'dsh-persona-mianmian' }, page)
}
