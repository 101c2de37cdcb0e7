/** The Settings tab: each setting, with where its value comes from. */
import { type ReactNode, useId } from 'react'
import { type BrowserWords, LANGUAGE_NAMES } from '../../language/browser.js'
import { type Answer, call } from '../call.js'
import { NotifyToggle } from '../chat/unread.js'
import { words, zoneNames } from '../language.js'
import { Control, optionsOf } from './forms.js'
import { useAction, useDraft, useQuery } from './hooks.js'
import { Confirm, Hint, List, Outcome, QuietButton, Section, usePopup } from './parts.js'

type Stored = Answer<'page.set'>
type Key = keyof Stored & keyof BrowserWords['settings']['titles']
type Value = Stored[Key]['value']

const GROUPS: Record<keyof BrowserWords['settings']['groups'], Key[]> = {
  chatting: ['pace', 'channel', 'proactive', 'quietHours', 'baseShareChance'],
  life: ['timeZone', 'userTimeZone', 'shiftHours', 'cycleLength', 'cycleDayStart'],
  calls: ['reflect', 'glance', 'search'],
  care: ['notices', 'helpLine'],
  host: ['language', 'scope', 'mode', 'delivery', 'offline'],
  // These are read only once, so the page shows them and cannot change them.
  startup: ['hotReload', 'registerCommands', 'enableRoleAlias', 'seed'],
}
const NUMBERS: Key[] = ['baseShareChance', 'shiftHours', 'cycleLength', 'cycleDayStart']
const ZONES: Key[] = ['timeZone', 'userTimeZone']

/** The words for each value that can be chosen. A setting with none is a switch or is typed. */
function choicesOf(name: Key): Record<string, string> | undefined {
  const { choices, pageLanguage } = words().settings
  return name === 'language' ? { '': pageLanguage, ...LANGUAGE_NAMES } : choices[name as keyof typeof choices]
}

function describe(name: Key, value: Value): string {
  const say = words().settings
  if (typeof value === 'boolean') return value ? say.on : say.off
  return value === null ? say.notSet : (choicesOf(name)?.[value] ?? String(value))
}

/** Blank removes the override. Text that should be a number and is not goes as typed, so that the refusal can quote it. */
function parseTyped(name: Key, typed: string): Value {
  const plain = typed.normalize('NFKC').trim()
  if (!plain) return null
  return NUMBERS.includes(name) && Number.isFinite(Number(plain)) ? Number(plain) : typed
}

function Setting({ name, stored, onSaved }: { name: Key; stored: Stored[Key]; onSaved(all: Stored): void }): ReactNode {
  const { overridden, beneath, configured } = stored
  const id = useId()
  const action = useAction({ concurrent: true })
  // The draft is shown in place of the stored value until it is saved.
  const { value: draft, latest, set: setDraft } = useDraft<{ value: Value }>(`setting/${name}`)
  const { value } = draft ?? stored
  const say = words().settings
  const goOnline = usePopup(<Confirm question={say.goOnlineQuestion} yes={say.switchOff} act={() => save(false)} />)

  /** Null removes the override. If the value is refused, `typed` text stays to be put right, and a switch goes back. */
  function save(next: Value, typed?: { value: Value }): void {
    const pending = typed ?? { value: next ?? beneath }
    const dropDraft = () => latest() === pending && setDraft()
    setDraft(pending)
    const saving = () => call('page.set', { key: name, value: next ?? undefined }).then(onSaved)
    void action.run(() => (typed ? saving().then(dropDraft) : saving().finally(dropDraft)))
  }
  function saveTyped(): void {
    if (!draft) return
    const next = parseTyped(name, String(draft.value ?? ''))
    // Typing the stored value makes no override of it, and clears an earlier error.
    if (next === stored.value) void action.run(() => setDraft())
    else save(next, draft)
  }
  /** A handler that saves `next`. Switching off the offline voice asks first. */
  const saveOrAsk = (next: Value) =>
    name === 'offline' && value && !(next ?? beneath) ? goOnline.open : () => save(next)

  function control(): ReactNode {
    if (GROUPS.startup.includes(name)) return <output id={id}>{describe(name, value)}</output>
    if (typeof value === 'boolean')
      return (
        <input
          id={id}
          type="checkbox"
          role="switch"
          aria-checked={value}
          checked={value}
          onChange={saveOrAsk(!value)}
        />
      )
    const options = choicesOf(name)
    if (options)
      return <Control id={id} options={options} bound={{ value: value ?? '', set: (to) => save(to || null) }} />
    return (
      <Control
        id={id}
        bound={{ path: name, value: value ?? '', set: (typed) => setDraft({ value: typed ?? '' }) }}
        placeholder={say.notSet}
        list={ZONES.includes(name) ? `${id}-zones` : undefined}
        aria-invalid={action.error !== undefined}
        onBlur={saveTyped}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && saveTyped()}
      />
    )
  }

  return (
    <li className="mp-item mp-setting">
      <div className="mp-row">
        <div>
          <label htmlFor={id}>{say.titles[name]}</label> <code>{name}</code>
          <Hint>{say.hints[name as keyof typeof say.hints]}</Hint>
        </div>
        {control()}
      </div>
      {ZONES.includes(name) && <datalist id={`${id}-zones`}>{optionsOf(zoneNames())}</datalist>}
      <Hint>{draft && !action.busy && !action.error && say.unsaved}</Hint>
      {goOnline.popup}
      {overridden && (
        <Hint>
          <span className="mp-badge">{say.setHere}</span>{' '}
          {(configured ? say.overridesConfig : say.overridesDefault)(describe(name, beneath))}
          {/* The field keeps the focus, since losing it would save what was typed and move this button. */}
          <QuietButton
            label={words().page.restore}
            onMouseDown={(event) => event.preventDefault()}
            onClick={saveOrAsk(null)}
          />
        </Hint>
      )}
      {!overridden && configured && <span className="mp-badge mp-muted">{say.fromConfig}</span>}
      <Outcome {...action} />
    </li>
  )
}

export function Settings(): ReactNode {
  const { answer, error, put } = useQuery('page.settings', {})
  if (!answer) return <Outcome error={error} />

  const say = words().settings
  const onSaved = (settings: Stored) => put({ ...answer, settings })
  const row = (name: Key) => <Setting key={name} name={name} stored={answer.settings[name]} onSaved={onSaved} />
  return (
    <>
      <p className="mp-card mp-hint">{say.intro}</p>
      {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
        <Section key={group} title={say.groups[group]}>
          <List of={GROUPS[group]} row={row} />
        </Section>
      ))}
      <Section title={say.device}>
        <div className="mp-row">
          {say.notifications}
          <NotifyToggle />
        </div>
        <p className="mp-hint mp-text">{say.dataFolder + answer.stateDir}</p>
      </Section>
    </>
  )
}
