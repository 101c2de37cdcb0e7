/** Charts of affection and emotions, day by day. One day is picked in all of them at once. */
import { type PointerEvent, type ReactNode, useState } from 'react'
import { daysBetween } from '../../base/time.js'
import type { Answer } from '../call.js'
import { formatDate, words } from '../language.js'
import { useCharacter } from './hooks.js'
import { Hint, Section } from './parts.js'

const DAYS = 90

type Series = readonly (number | undefined)[]

interface ChartProps {
  label: string
  /** Each sample's position from the left, in percent. */
  xs: readonly number[]
  /** The indexes of the samples, in runs of days that follow one another. Nothing is drawn between two runs. */
  runs: readonly (readonly number[])[]
  values: Series
  dashed?: Series
  low: number
  high: number
  picked: number
  pick(index: number | undefined): void
}

function Chart({ label, xs, runs, values, dashed, low, high, picked, pick }: ChartProps): ReactNode {
  const yOf = (value: number): number => 100 - (100 * (value - low)) / (high - low)
  const floor = yOf(Math.max(0, low))
  function draw(run: readonly number[]): ReactNode {
    const known = run.filter((index) => values[index] !== undefined)
    const [first, last] = [known[0], known.at(-1)]
    if (first === undefined || last === undefined) return null
    // The first point is doubled, so that a day by itself shows as a dot.
    const pointsOf = (series: Series) => [first, ...known].map((at) => `${xs[at]},${yOf(series[at] ?? 0)}`).join(' ')
    return (
      <g key={first} data-alone={first === last}>
        <polygon points={`${xs[first]},${floor} ${pointsOf(values)} ${xs[last]},${floor}`} />
        {dashed && <polyline className="mp-dashed" points={pointsOf(dashed)} />}
        <polyline points={pointsOf(values)} />
      </g>
    )
  }
  const value = values[picked]
  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect()
    const distances = xs.map((x) => Math.abs(x - (100 * (clientX - left)) / width))
    pick(distances.indexOf(Math.min(...distances)))
  }
  return (
    <div className="mp-chart" onPointerMove={point} onPointerDown={point} onPointerLeave={() => pick(undefined)}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        {runs.map(draw)}
      </svg>
      {value !== undefined && <i style={{ left: `${xs[picked]}%`, top: `${yOf(value)}%` }} />}
    </div>
  )
}

/** Today's sample has affection as it is at this moment and, as every day's has, each emotion's peak. */
function samplesOf({ history, status: { date, affection, emotions } }: Answer<'page.now'>) {
  const earlier = history.filter((sample) => sample.date < date && daysBetween(sample.date, date) < DAYS)
  const today = history.find((sample) => sample.date === date)?.emotions
  const peaks = Object.entries(emotions).map(([key, level]) => [key, Math.max(level, today?.[key] ?? 0)] as const)
  return [...earlier, { date, base: affection.base, dynamics: affection.dynamics, emotions: Object.fromEntries(peaks) }]
}

export function Charts(): ReactNode {
  const { now } = useCharacter()
  const say = words().now
  const samples = samplesOf(now)
  const last = samples.length - 1
  const hasTrend = last > 0
  const [wanted = last, pick] = useState<number>()
  const picked = Math.min(wanted, last)
  const ages = samples.map(({ date }) => daysBetween(date, now.status.date))
  const runs: number[][] = []
  for (const [index, age] of ages.entries()) {
    if (ages[index - 1] !== age + 1) runs.push([])
    runs.at(-1)?.push(index)
  }
  const shared = { runs, xs: ages.map((age) => 100 - (100 * age) / (ages[0] || 1)), picked, pick }
  const dayName = (index: number): string => (index === last ? say.today : formatDate(samples[index]?.date ?? '', {}))

  const { base = 0, dynamics = 0, emotions = {} } = samples[picked] ?? {}
  const total = Math.round(base) + Math.round(dynamics)
  const recent = `${dynamics < 0 ? '−' : '+'} ${say.lately} ${Math.abs(Math.round(dynamics))}`
  const totals = samples.map((sample) => sample.base + sample.dynamics)
  const bases = samples.map((sample) => sample.base)
  // From one round number to another, with room around the values.
  const low = Math.floor((Math.min(...totals, ...bases) - 3) / 10) * 10
  const high = Math.ceil((Math.max(...totals, ...bases) + 3) / 10) * 10
  // One scale for all emotions, so that their rows can be compared.
  const highestEmotion = Math.max(50, ...samples.flatMap((sample) => Object.values(sample.emotions)))

  function emotionRow({ key, zh: name, polarity }: (typeof now.emotions)[number]): ReactNode {
    const level = emotions[key]
    const values = samples.map((sample) => sample.emotions[key])
    return (
      <li key={key} className="mp-series" data-polarity={polarity}>
        <p className="mp-row">
          <span>{name}</span>
          <b>{level === undefined ? '–' : Math.round(level)}</b>
        </p>
        {hasTrend && <Chart label={name} values={values} low={0} high={highestEmotion} {...shared} />}
        {!hasTrend && <progress aria-label={name} max={100} value={level} />}
      </li>
    )
  }
  return (
    <Section title={say.charts(DAYS)} hint={say.chartsHint}>
      <div className="mp-row">
        <p>
          <b className="mp-figure">{total}</b>
          <span className="mp-hint">{say.affectionSum(Math.round(base), recent, hasTrend)}</span>
        </p>
        <Hint>{dayName(picked)}</Hint>
      </div>
      {hasTrend && (
        <div className="mp-series mp-affection">
          <p className="mp-scale" aria-hidden>
            <span>{high}</span>
            <span>{low}</span>
          </p>
          <Chart label={say.affection} values={totals} dashed={bases} low={low} high={high} {...shared} />
          <input
            type="range"
            aria-label={say.pickDay}
            aria-valuetext={`${dayName(picked)} ${total}`}
            max={last}
            value={picked}
            onChange={(event) => pick(event.target.valueAsNumber)}
          />
        </div>
      )}
      <ul>{now.emotions.map(emotionRow)}</ul>
      {hasTrend && (
        <p className="mp-row mp-scale mp-dates">
          <span>{dayName(0)}</span>
          <span>{dayName(last)}</span>
        </p>
      )}
      <Hint>{!hasTrend && say.noCharts}</Hint>
    </Section>
  )
}
