/** The page under Settings. It is also a tab of Plugins or, on a host that has one, the plugin's own page there. */
import { type KeyboardEvent, type ReactNode, useId } from 'react'
import { cell, useCell } from '../cell.js'
import { Boundary, guarded } from '../faults.js'
import { addToSlot } from '../host.js'
import { words } from '../language.js'
import { Avatar } from '../pictures.js'
import { Agenda } from './agenda.js'
import { Character } from './character.js'
import { Data } from './data.js'
import { Emotions } from './emotions.js'
import { Feed } from './feed.js'
import { CurrentCharacter, useQuery } from './hooks.js'
import { Memories } from './memories.js'
import { Now } from './now.js'
import { Hint, Outcome, Warning } from './parts.js'
import { Phone } from './phone.js'
import { Profile } from './profile.js'
import { Settings } from './settings.js'

const TABS = {
  now: Now,
  feed: Feed,
  memories: Memories,
  agenda: Agenda,
  emotions: Emotions,
  profile: Profile,
  character: Character,
  phone: Phone,
  settings: Settings,
  data: Data,
}
type TabName = keyof typeof TABS
const TAB_NAMES = Object.keys(TABS) as TabName[]

/** The page opens again where it was left. */
const selectedTab = cell<TabName>('now')

function onArrowKey(event: KeyboardEvent<HTMLElement>): void {
  const from = TAB_NAMES.indexOf(selectedTab.get())
  const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % TAB_NAMES.length, Home: 0, End: -1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  selectedTab.set(TAB_NAMES.at(to) ?? 'now')
  Array.from(event.currentTarget.querySelectorAll('button')).at(to)?.focus()
}

function Page(): ReactNode {
  const { answer: now, error } = useQuery('page.now', {})
  const selected = useCell(selectedTab)
  const panelId = useId()
  const say = words().page
  const Tab = TABS[selected]
  const { persona: role = '', name = '', affection } = now?.status ?? {}
  return (
    <div className="mm-page" data-mianmian="page">
      <Outcome error={error} />
      {now && (
        <CurrentCharacter.Provider value={{ role, name, now }}>
          <header className="mp-head">
            <Avatar name={name} />
            <div>
              <h2>{name}</h2>
              <Hint>{say.bond + affection?.label}</Hint>
            </div>
          </header>
          {now.problems.map((problem) => (
            <Warning key={problem}>{problem}</Warning>
          ))}
          <div className="mp-tabs" role="tablist" aria-label={name} onKeyDown={onArrowKey}>
            {TAB_NAMES.map((tab) => (
              <button
                key={tab}
                type="button"
                role="tab"
                aria-selected={tab === selected}
                aria-controls={panelId}
                tabIndex={tab === selected ? 0 : -1}
                onClick={() => selectedTab.set(tab)}
              >
                {say.tabs[tab]}
              </button>
            ))}
          </div>
          <div id={panelId} role="tabpanel" aria-label={say.tabs[selected]}>
            <Boundary key={`${selected}/${role}`} fallback={<Outcome error={say.tabFailed} />}>
              <Tab />
            </Boundary>
          </div>
        </CurrentCharacter.Provider>
      )}
    </div>
  )
}

export function registerPage(): void {
  const page = guarded(Page)
  const entry = { id: 'mianmian', order: 60, label: () => words().page.title }
  addToSlot({ name: 'settings.section', ...entry }, page)
  addToSlot({ name: 'settings.plugins.tab', ...entry }, page)
  addToSlot({ name: 'plugins.bundle.config', key: 'dsh-persona-mianmian' }, page)
}
