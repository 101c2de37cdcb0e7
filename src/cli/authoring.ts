/** Subcommands for someone who writes a persona: what the model would see of it, and how a life with it would go. */
import { integer, oneOf } from '../base/shape.js'
import { percent, report } from '../companion/report.js'
import { WORDS } from '../language/index.js'
import { personaSource, readChoices, seedOf, withCharacter } from './character.js'
import { type Command, parseOption } from './command.js'
import { type Spread, type Summary, simulate, USER_KINDS, USERS, type UserKind } from './simulate/index.js'
import { warn, words } from './terminal.js'

const MOST_DAYS = 3650
/** How many points of the affection curve, and how many changes of stage, are printed. */
const SHOWN = { points: 6, stages: 8 }

export const check: Command = {
  options: ['state-dir', 'json'],
  run: (call) =>
    withCharacter({ ...call, options: { persona: call.argument } }, 'forget', async (her) => {
      for (const problem of her.source.problems) warn(problem)
      const { cli } = words()
      const { id, name, language } = her.persona
      const sample = WORDS[language].cli.sampleMessage
      const receipt = await her.receive(sample, { oneShot: true })
      const { persona, standing, cue } = await her.compose(receipt.id)
      const part = (title: string, text: string): string => `── ${cli.withLength(title, [...text].length)} ──\n${text}`
      const parts = [part(cli.prose, persona), part(cli.standing, standing), part(cli.cue(sample), cue)]
      return { data: { id, name, persona, standing, cue }, text: [cli.isSound(name, id), ...parts].join('\n\n') }
    }),
}

function summaryText(user: UserKind, summary: Summary): string {
  const { cli, punctuation, reports } = words()
  const { daily, stages } = summary.affection
  const days = Array.from({ length: SHOWN.points + 1 }, (_, point) => ((daily.length - 1) * point) / SHOWN.points)
  const curve = [...new Set(days.map(Math.round))].map((day) => daily[day] + punctuation.aside(cli.day(day)))
  const emotions = Object.entries(summary.emotions).flatMap(([key, { shown }]) => (shown > 0 ? [[key, shown]] : []))
  const shares = (all: Summary['tones']): string =>
    punctuation.series(Object.entries(all).map(([name, share]) => `${name} ${percent(share)}`)) || cli.none
  const level = ({ mean, min }: Spread): string => cli.level(percent(mean), percent(min))
  return report(
    `── ${punctuation.field(user, cli.users[user])} ──`,
    cli.messages(summary.turns, summary.replies, summary.firstTexts),
    cli.ofThese(summary.shares, summary.recalls, summary.leaves),
    punctuation.field(reports.labels.affection, curve.join(' → ')),
    punctuation.field(reports.labels.bond),
    ...stages.slice(0, SHOWN.stages).map(({ day, stage }) => `- ${punctuation.field(cli.day(day), stage)}`),
    stages.length > SHOWN.stages && cli.moreStages(stages.length - SHOWN.stages, stages.at(-1)?.stage),
    ...(['tones', 'lengths', 'acts'] as const).map((kind) =>
      punctuation.field(cli.shares[kind], shares(summary[kind])),
    ),
    punctuation.field(cli.shares.emotions, shares(Object.fromEntries(emotions))),
    punctuation.field(reports.labels.patience, level(summary.patience)),
    punctuation.field(reports.labels.energy, level(summary.energy)),
    cli.memories(summary.memories, summary.milestones, Math.ceil(summary.stateBytes / 1024)),
  )
}

export const simulateCommand: Command = {
  options: ['days', 'seed', 'user', 'persona', 'state-dir', 'json'],
  async run(call) {
    const { options, stateDir } = call
    const days = parseOption(integer(1, MOST_DAYS), Number(options.days ?? 30) || options.days, '--days')
    const kinds = options.user ? [parseOption(oneOf(USER_KINDS), options.user, '--user')] : USER_KINDS
    const seed = seedOf(options.seed ?? '1')
    const { persona } = await personaSource((await readChoices(call)).persona, stateDir)
    const lives = kinds.map((kind) => [kind, simulate({ persona, user: USERS[kind], days, seed }).summary] as const)
    const title = words().cli.simulation(persona.name, persona.id, days, seed)
    return {
      data: { persona: persona.id, days, seed, users: Object.fromEntries(lives) },
      text: [title, ...lives.map(([kind, summary]) => summaryText(kind, summary))].join('\n\n'),
    }
  },
}
