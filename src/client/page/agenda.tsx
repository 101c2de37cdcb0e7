/** Reminders, her promises, the user's big days and times to keep quiet. */
import { type ReactNode, useState } from 'react'
import { call } from '../call.js'
import { t } from '../language.js'
import { thisChange, useAction, useAnswer, useCharacter, useIsLatest } from './asking.js'
import { Calendar } from './calendar.js'
import { Adder, type Filled, Item } from './editor.js'
import { Button, Empty, InputField, Outcome, onEscape, Removable, Section, Submit, useOpener } from './parts.js'
import { type Entry, ReminderFields, reminderIn } from './reminder-form.js'

/** A form closes when it is saved, so its receipt is shown by the list. */
type Saving = (filled: Filled, entry?: Entry) => Promise<void>

/** Of the firings that were or were not confirmed. */
const HISTORY_SHOWN = 4

function Summary({ text, when, label, next, history, source }: Entry): ReactNode {
  return (
    <>
      <p className="mp-text">{text}</p>
      <p className="mp-hint">
        <span className="mp-badge">{label}</span> {when}
      </p>
      {next && <p className="mp-hint">{t('下次：', 'Next: ') + next}</p>}
      {history && <p className="mp-hint">{history.slice(-HISTORY_SHOWN).join(' · ')}</p>}
      {source && <p className="mp-hint">{t('你说：', 'You said: ') + source}</p>}
    </>
  )
}

function Row({ entry, save }: { readonly entry: Entry; readonly save: Saving }): ReactNode {
  const { id, text, kind, paused, next } = entry
  const { role, name } = useCharacter()
  const action = useAction()
  const { opened, open, close } = useOpener<true>()
  const removal = {
    question: t(`删除“${text}”？到时${name}就不会提了。`, `Remove “${text}”? ${name} will not bring it up.`),
    act: () => call('page.removeFromAgenda', { role, id }),
  }
  if (kind === 'quiet')
    return (
      <Removable {...removal}>
        <div className="mp-grow">
          <Summary {...entry} />
        </div>
      </Removable>
    )
  async function skip(form: HTMLFormElement): Promise<string> {
    const [from, to] = ['from', 'to'].map((field) => String(new FormData(form).get(field)) || undefined)
    const receipt = await call('page.changeFirings', { role, id, op: 'skip', from, to })
    close()
    return receipt
  }
  const toggle = () => call('page.changeFirings', { role, id, op: paused ? 'resume' : 'pause' })
  return (
    <Item
      name={`agenda/${id}`}
      version={JSON.stringify([text, entry.start, entry.rrule, entry.end, entry.zone, entry.again])}
      fields={<ReminderFields entry={entry} />}
      save={(filled) => save(filled, entry)}
      removal={removal}
      more={
        <>
          {next && (
            <Button look="quiet" onClick={open(true)}>
              {t('跳过几天', 'Skip days')}
            </Button>
          )}
          {(next || paused) && (
            <Button look="quiet" onClick={({ detail }) => detail < 2 && action.run(toggle)}>
              {paused ? t('恢复', 'Resume') : t('暂停', 'Pause')}
            </Button>
          )}
        </>
      }
      below={
        <>
          {opened && (
            <form className="mp-editor" onKeyDown={onEscape(close)} onSubmit={action.submits(skip)}>
              <div className="mp-grid">
                <InputField title={t('从哪天', 'From')} name="from" type="date" required autoFocus />
                <InputField title={t('到哪天（只一天可不填）', 'To (optional)')} name="to" type="date" />
              </div>
              <div className="mp-buttons">
                <Submit>{t('跳过', 'Skip')}</Submit>
                <Button onClick={close}>{t('取消', 'Cancel')}</Button>
              </div>
            </form>
          )}
          <Outcome of={action} />
        </>
      }
    >
      <Summary {...entry} />
    </Item>
  )
}

export function Agenda(): ReactNode {
  const { role, name } = useCharacter()
  const { answer, error } = useAnswer('page.agenda', {})
  const [saved, setSaved] = useState<{ receipt: string; change: number }>()
  const isLatest = useIsLatest(saved?.change)
  if (!answer) return <Outcome of={{ error }} />
  const { items, caveat, proactive } = answer
  const save: Saving = async (filled, entry) => {
    const receipt = await call('page.saveReminder', { role, id: entry?.id, reminder: reminderIn(filled, entry) })
    setSaved({ receipt, change: thisChange() })
  }
  return (
    <>
      <Section
        title={t('提醒和约定', 'Reminders and promises')}
        hint={t(
          '也可以在聊天里说，比如“一三五九点喊我刷题”“今天吃过了”。换角色，提醒照旧。',
          'You can also say it in the chat, as in “remind me every Monday and Thursday at 9” or “not today”. Reminders stay when you change character.',
        )}
      >
        <Adder name="agenda/new" label={t('添加提醒', 'Add a reminder')} save={save}>
          <ReminderFields />
        </Adder>
        <Outcome of={{ done: isLatest ? saved?.receipt : undefined }} />
        <ul className="mp-agenda">
          {items.map((entry) => (
            <Row key={entry.id} entry={entry} save={save} />
          ))}
        </ul>
        {items.length === 0 && <Empty>{t('还没有提醒或约定', 'Nothing is on the agenda.')}</Empty>}
        {!proactive && items.some(({ kind }) => kind === 'day') && (
          <p className="mp-hint">
            {t(
              `想让${name}在大日子前后先来找你，到“设置”里打开“主动找你”。提醒不受它影响。`,
              `For ${name} to text you around a big day, switch on Texting first in Settings. Reminders come either way.`,
            )}
          </p>
        )}
        <p className="mp-warning">{caveat}</p>
      </Section>
      {items.length > 0 && <Calendar />}
    </>
  )
}
