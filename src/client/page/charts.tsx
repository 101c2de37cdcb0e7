/** Affection and emotions, day by day. One day is picked in all the charts at once. */
import { type PointerEvent, type ReactNode, useState } from 'react'
import { daysBetween } from '../../base/time.js'
import { t } from '../language.js'
import { shortDateOf } from './dates.js'
import { Section } from './parts.js'
import type { TabProps } from './tab.js'

const DAYS = 90

type Sample = TabProps['now']['history'][number]
type Values = readonly (number | undefined)[]

interface ChartProps {
  readonly label: string
  /** For each sample, how far across it lies, from 0 to 100. */
  readonly places: readonly number[]
  readonly values: Values
  /** A second line, dashed. */
  readonly ground?: Values
  readonly range: readonly [low: number, high: number]
  readonly picked: number
  readonly pick: (index: number | undefined) => void
}

function Chart({ label, places, values, ground, range: [low, high], picked, pick }: ChartProps): ReactNode {
  const down = (value: number): number => 100 - (100 * (value - low)) / (high - low)
  const points = (line: Values): string[] =>
    line.flatMap((value, index) => (value === undefined ? [] : `${places[index]},${down(value)}`))
  const line = points(values)
  const floor = down(Math.max(0, low))
  const value = values[picked]
  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect()
    const gaps = places.map((place) => Math.abs(place - (100 * (clientX - left)) / width))
    pick(gaps.indexOf(Math.min(...gaps)))
  }
  return (
    <div className="mp-chart" onPointerMove={point} onPointerDown={point} onPointerLeave={() => pick(undefined)}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <polygon
          points={`${places[values.findIndex(Number.isFinite)] ?? 100},${floor} ${line.join(' ')} 100,${floor}`}
        />
        {ground && <polyline className="mp-ground" points={points(ground).join(' ')} />}
        <polyline points={line.join(' ')} />
      </svg>
      {value !== undefined && <i style={{ left: `${places[picked]}%`, top: `${down(value)}%` }} />}
    </div>
  )
}

/** Today's sample has affection as it is at this moment and, as every day's has, each emotion's peak. */
function samplesOf({ history, status }: TabProps['now']): Sample[] {
  const { date, affection, emotions } = status
  const earlier = history.filter((sample) => sample.date < date && daysBetween(sample.date, date) < DAYS)
  const today = history.find((sample) => sample.date === date)?.emotions
  const peaks = Object.entries(emotions).map(([key, level]) => [key, Math.max(level, today?.[key] ?? 0)])
  return [...earlier, { date, base: affection.base, dynamics: affection.dynamics, emotions: Object.fromEntries(peaks) }]
}

/** From a round number to a round number, with room around the values. */
const rangeOf = (values: readonly number[]): [number, number] => [
  Math.floor((Math.min(...values) - 3) / 10) * 10,
  Math.ceil((Math.max(...values) + 3) / 10) * 10,
]

export function Charts({ now }: TabProps): ReactNode {
  const samples = samplesOf(now)
  const last = samples.length - 1
  const [wanted = last, pick] = useState<number>()
  const picked = Math.min(wanted, last)
  const { base = 0, dynamics = 0, emotions = {} } = samples[picked] ?? {}

  const ago = samples.map(({ date }) => daysBetween(date, now.status.date))
  const shared = { places: ago.map((days) => 100 - (100 * days) / (ago[0] || 1)), picked, pick }
  const dayName = (index: number): string =>
    index === last ? t('今天', 'Today') : shortDateOf(samples[index]?.date ?? '')
  const totals = samples.map((sample) => sample.base + sample.dynamics)
  const bases = samples.map((sample) => sample.base)
  const range = rangeOf([...totals, ...bases])
  // One scale for all emotions, so that their rows can be compared.
  const highest = Math.max(50, ...samples.flatMap((sample) => Object.values(sample.emotions)))
  const total = Math.round(base) + Math.round(dynamics)

  return (
    <Section
      title={t(`好感与情绪 · 近 ${DAYS} 天`, `Affection and emotions · last ${DAYS} days`)}
      hint={t(
        '好感从 −150 到 150：陌生是 0，朋友 45 起，很亲近 75 起。情绪从 0 到 100，每个点是那一天的最高值，今天也是。',
        "Affection runs from −150 to 150: a stranger is 0, a friend from 45, close from 75. Emotions run from 0 to 100, and each point is that day's peak, today's too.",
      )}
    >
      <div className="mp-row">
        <p>
          <b className="mp-figure">{total}</b>
          <span className="mp-hint">
            {t('好感 = 基础', 'affection = base')}
            {last > 0 ? t('（虚线）', ' (dashed) ') : ' '}
            {Math.round(base)} {dynamics < 0 ? '−' : '+'} {t('近来', 'lately')} {Math.abs(Math.round(dynamics))}
          </span>
        </p>
        <p className="mp-hint">{dayName(picked)}</p>
      </div>
      {last > 0 && (
        <div className="mp-series mp-affection">
          <p className="mp-scale" aria-hidden>
            <span>{range[1]}</span>
            <span>{range[0]}</span>
          </p>
          <Chart label={t('好感', 'Affection')} values={totals} ground={bases} range={range} {...shared} />
          <input
            type="range"
            aria-label={t('查看哪一天', 'Day to show')}
            aria-valuetext={`${dayName(picked)} ${total}`}
            max={last}
            value={picked}
            onChange={(event) => pick(event.target.valueAsNumber)}
          />
        </div>
      )}
      <ul>
        {now.emotions.map(({ key, zh, polarity }) => {
          const values = samples.map((sample) => sample.emotions[key])
          const level = emotions[key]
          return (
            <li key={key} className="mp-series" data-polarity={polarity}>
              <p className="mp-row">
                <span>{zh}</span>
                <b>{level === undefined ? '–' : Math.round(level)}</b>
              </p>
              {last > 0 ? (
                <Chart label={zh} values={values} range={[0, highest]} {...shared} />
              ) : (
                <progress aria-label={zh} max={100} value={level} />
              )}
            </li>
          )
        })}
      </ul>
      {last > 0 ? (
        <p className="mp-row mp-scale mp-dates">
          <span>{dayName(0)}</span>
          <span>{dayName(last)}</span>
        </p>
      ) : (
        <p className="mp-hint">
          {t('聊过两天之后，这里会画出走势。', 'The charts begin once you have talked on two days.')}
        </p>
      )}
    </Section>
  )
}
