/** The fields of a reminder, and the request that they make. */
import { type ReactNode, useContext, useState } from 'react'
import type { Answer, Ask } from '../call.js'
import { locale, t } from '../language.js'
import { Earlier, type Filled } from './editor.js'
import { Button, InputField, SelectField } from './parts.js'
import { zones } from './zones.js'

export type Entry = Answer<'page.agenda'>['items'][number]

const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU']
const WEEKLY = /^FREQ=WEEKLY;BYDAY=[A-Z,]+$/

/** By rule. Those that name no day take it from the start. */
const repeats = (): Record<string, string> => ({
  '': t('不重复', 'Does not repeat'),
  'FREQ=DAILY': t('每天', 'Every day'),
  'FREQ=DAILY;INTERVAL=2': t('隔一天', 'Every other day'),
  'FREQ=DAILY;X-DAYS=WORK': t('每个工作日', 'Every working day'),
  weekly: t('每周', 'Every week'),
  'FREQ=MONTHLY;SKIP=BACKWARD': t('每月这一天', 'Every month on this date'),
  'FREQ=MONTHLY;BYMONTHDAY=-1': t('每月最后一天', "Each month's last day"),
  'FREQ=YEARLY;SKIP=BACKWARD': t('每年这一天', 'Every year on this date'),
  'RSCALE=CHINESE;FREQ=YEARLY;SKIP=BACKWARD': t('每年农历的这一天', 'Every year on this lunar date'),
  other: t('其他（RRULE）', 'Another rule (RRULE)'),
})

/** 1 January 2024 was a Monday. */
export const weekdayName = (fromMonday: number, weekday: 'short' | 'narrow' = 'short'): string =>
  new Date(2024, 0, 1 + fromMonday).toLocaleDateString(locale(), { weekday })

export function reminderIn(filled: Filled, entry?: Entry): Ask<'page.saveReminder'>['reminder'] {
  const repeat = filled.text('repeat')
  const days = WEEKDAYS.filter((day) => filled.text(day))
  const weekly = `FREQ=WEEKLY${days.length > 0 ? `;BYDAY=${days}` : ''}`
  const until = filled.text('until')
  return {
    text: filled.text('text'),
    start: filled.texts('start').filter(Boolean),
    rrule: (repeat === 'weekly' ? weekly : repeat === 'other' ? filled.text('rrule') : repeat) || undefined,
    // The field holds only a date, and an end may have an hour.
    until: until ? (entry?.end?.startsWith(until) ? entry.end : until) : undefined,
    zone: filled.text('zone') || undefined,
    again: filled.number('again') || undefined,
  }
}

function Repeat({ entry }: { readonly entry?: Entry }): ReactNode {
  const earlier = useContext(Earlier)
  const { rrule = '', end, when = '' } = entry ?? {}
  const known = WEEKLY.test(rrule) ? 'weekly' : rrule
  const [repeat, setRepeat] = useState(earlier?.text('repeat') ?? known)
  const choices = known in repeats() ? repeats() : { [known]: when, ...repeats() }
  return (
    <>
      <div className="mp-grid">
        <SelectField
          title={t('重复', 'Repeat')}
          name="repeat"
          of={choices}
          value={repeat}
          onChange={(event) => setRepeat(event.target.value)}
        />
        {repeat && (
          <InputField
            title={t('到哪天为止（可不填）', 'Last day (optional)')}
            name="until"
            type="date"
            defaultValue={end?.slice(0, 10)}
          />
        )}
      </div>
      {repeat === 'weekly' && (
        <div className="mp-weekdays">
          {WEEKDAYS.map((day, place) => (
            <label key={day} className="mp-check">
              <input
                type="checkbox"
                name={day}
                value={day}
                defaultChecked={
                  earlier ? !!earlier.text(day) : known === 'weekly' && rrule.split('BYDAY=')[1]?.includes(day)
                }
              />
              {weekdayName(place)}
            </label>
          ))}
        </div>
      )}
      {repeat === 'other' && (
        <InputField
          title={t('规则（RFC 5545）', 'Rule (RFC 5545)')}
          name="rrule"
          required
          placeholder="FREQ=MONTHLY;BYDAY=2TU"
          defaultValue={rrule}
        />
      )}
    </>
  )
}

export function ReminderFields({ entry }: { readonly entry?: Entry }): ReactNode {
  const { start = [], again, zone = '', kind } = entry ?? {}
  const typed = useContext(Earlier)?.texts('start')
  const [count, setCount] = useState(Math.max(1, (typed ?? start).length))
  const gaps = [...new Set([5, 10, 30, again ?? 10])].map((minutes) => [
    minutes,
    t(`每 ${minutes} 分钟再催，最多三次`, `Again every ${minutes} min, up to 3 times`),
  ])
  return (
    <>
      <InputField title={t('提醒什么', 'What for')} name="text" required defaultValue={entry?.text} />
      <div className="mp-grid mp-starts">
        {Array.from({ length: count }, (_, place) => place).map((place) => (
          <InputField
            key={place}
            title={place === 0 ? t('时间', 'When') : t('还有（清空就是不要）', 'Also (clear to drop)')}
            name="start"
            type="datetime-local"
            required={place === 0}
            defaultValue={start[place]}
          />
        ))}
      </div>
      {kind !== 'day' && (
        <>
          <Button look="quiet" onClick={() => setCount(count + 1)}>
            {t('＋ 再加一个时间', '+ Another time')}
          </Button>
          <Repeat entry={entry} />
          <div className="mp-grid mp-starts">
            <SelectField
              title={t('没确认的话', 'If not confirmed')}
              name="again"
              defaultValue={again ?? 0}
              of={{ 0: t('不再催', 'Do not repeat'), ...Object.fromEntries(gaps) }}
            />
            <SelectField
              title={t('时区', 'Time zone')}
              name="zone"
              defaultValue={zone}
              of={{ '': t('跟着我的时钟', 'My own clock'), ...(zone && { [zone]: zone }), ...zones() }}
            />
          </div>
        </>
      )}
    </>
  )
}
