/** The settings, each with where its value comes from. */
import { type ReactNode, useId } from 'react'
import { type Answer, call } from '../call.js'
import { NotifyToggle } from '../chat/notify.js'
import { t } from '../language.js'
import { useAction, useAnswer } from './asking.js'
import { useKept } from './kept.js'
import { Button, Confirm, Options, Outcome, Section, useOpener } from './parts.js'
import { groups, type Key, type Wording } from './wording.js'

type Standings = Answer<'page.set'>
type Standing = Standings[Key]
type Value = Standing['value']

function wordsFor(value: Value, { choices }: Wording): string {
  if (typeof value === 'boolean') return value ? t('开', 'on') : t('关', 'off')
  return value === null ? t('未设', 'not set') : (choices?.[value] ?? String(value))
}

/** What is no number goes as it was typed, to be refused by name. Nothing at all removes the override. */
function typedValue(typed: string, { numeric }: Wording): Value {
  const plain = typed.normalize('NFKC').trim()
  if (!plain) return null
  return numeric && Number.isFinite(Number(plain)) ? Number(plain) : typed
}

interface SettingProps {
  readonly name: Key
  readonly wording: Wording
  readonly standing: Standing
  readonly onSaved: (settings: Standings) => void
}

function Setting({ name, wording, standing, onSaved }: SettingProps): ReactNode {
  const { title, hint, choices, fixed, suggestions, beforeOff } = wording
  const { overridden, beneath, configured } = standing
  const id = useId()
  const action = useAction({ repeatable: true })
  /** Shown in place of the value in force, until it is saved. */
  const { value: draft, latest, keep: setDraft } = useKept<{ value: Value }>(`setting/${name}`)
  const asking = useOpener<true>()
  const { value } = draft ?? standing

  function save(next: Value, typed = false): void {
    const pending = typed && draft ? draft : { value: next ?? beneath }
    const settle = (): void => void (latest() === pending && setDraft())
    setDraft(pending)
    void action.run(async () => {
      try {
        onSaved(await call('page.set', { key: name, value: next ?? undefined }))
        settle()
      } finally {
        // Refused text stays, to be put right. A switch goes back.
        if (!typed) settle()
      }
    })
  }
  function commit(): void {
    if (!draft) return
    const next = typedValue(String(draft.value ?? ''), wording)
    // Typing the value in force makes no override of it, and takes an earlier error away.
    if (next === standing.value) void action.run(async () => setDraft(undefined))
    else save(next, true)
  }

  function control(): ReactNode {
    if (fixed) return <output id={id}>{wordsFor(value, wording)}</output>
    if (typeof value === 'boolean')
      return (
        <input
          id={id}
          type="checkbox"
          role="switch"
          aria-checked={value}
          checked={value}
          onChange={value && beforeOff ? asking.open(true) : () => save(!value)}
        />
      )
    if (choices)
      return (
        <select id={id} value={value ?? ''} onChange={({ target }) => save(target.value || null)}>
          <Options of={choices} />
        </select>
      )
    return (
      <input
        id={id}
        value={value ?? ''}
        placeholder={wordsFor(null, wording)}
        list={suggestions && `${id}-list`}
        aria-invalid={action.error !== undefined}
        onChange={({ target }) => setDraft({ value: target.value })}
        onBlur={commit}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && commit()}
      />
    )
  }

  const under = wordsFor(beneath, wording)
  return (
    <li className="mp-item mp-setting">
      <div className="mp-row">
        <div>
          <label htmlFor={id}>{title}</label> <code>{name}</code>
          {hint && <p className="mp-hint">{hint}</p>}
        </div>
        {control()}
      </div>
      {suggestions && (
        <datalist id={`${id}-list`}>
          <Options of={suggestions()} />
        </datalist>
      )}
      {draft && !action.busy && !action.error && (
        <p className="mp-hint">{t('还没保存，按回车保存', 'Not saved yet. Press Enter to save.')}</p>
      )}
      {asking.opened && beforeOff && (
        <Confirm
          question={beforeOff}
          yes={t('关闭', 'Switch off')}
          act={async () => save(false)}
          close={asking.close}
        />
      )}
      {overridden ? (
        <p className="mp-hint">
          <span className="mp-badge">{t('以这里为准', 'Set here')}</span>{' '}
          {configured
            ? t(`盖过了插件配置里的“${under}”`, `Overrides “${under}” in the plugin's config`)
            : t(`默认是“${under}”`, `The default is “${under}”`)}
          <Button look="quiet" onClick={value && !beneath && beforeOff ? asking.open(true) : () => save(null)}>
            {t('恢复', 'Restore')}
          </Button>
        </p>
      ) : (
        configured && <span className="mp-badge mp-other">{t('来自插件配置', "From the plugin's config")}</span>
      )}
      <Outcome of={action} />
    </li>
  )
}

export function Settings(): ReactNode {
  const { answer, error, put } = useAnswer('page.settings', {})
  if (!answer) return <Outcome of={{ error }} />
  return (
    <>
      <p className="mp-card mp-hint">
        {t(
          '改了就保存，下一轮生效，对所有角色都算数。这里或命令改过的值存在 settings.json，优先于插件配置；没有标记的是默认值。',
          "Changes are saved at once, and apply from the next turn to every character. What is set here or by a command goes to settings.json and wins over the plugin's config. Unmarked values are defaults.",
        )}
      </p>
      {groups().map(([title, group]) => (
        <Section key={Object.keys(group)[0]} title={title}>
          <ul>
            {(Object.entries(group) as [Key, Wording][]).map(([name, wording]) => (
              <Setting
                key={name}
                name={name}
                wording={wording}
                standing={answer.settings[name]}
                onSaved={(settings) => put({ ...answer, settings })}
              />
            ))}
          </ul>
        </Section>
      ))}
      <Section title={t('这台设备', 'This device')}>
        <div className="mp-row">
          {t('在这个浏览器里通知新消息', 'Notifications in this browser')}
          <NotifyToggle />
        </div>
        <p className="mp-hint mp-text">
          {t('数据文件夹：', 'Data folder: ')}
          {answer.stateDir}
        </p>
      </Section>
    </>
  )
}
