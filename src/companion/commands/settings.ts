/** Commands whose choice holds in every chat and outlasts a restart. With no argument, each shows how things stand. */
import { operations } from '../operations/index.js'
import { bullets, textingFirstText } from '../report.js'
import { type Call, choose, type Output, unquoted } from './command.js'

export async function role(call: Call): Promise<Output> {
  const { home, input, words, says } = call
  const before = call.her.persona
  if (!input) {
    const all = (await home.personas()).map(({ id, name, description = '' }) =>
      `${id}${words.punctuation.aside(name, id === before.id && says.inUse)} ${description}`.trimEnd(),
    )
    return [says.roles(before.name, all.length), ...bullets(all), says.toSwitch]
  }
  await operations.switchRole.run({ to: unquoted(input) }, call)
  const after = home.companion.persona
  return after.id === before.id ? says.inUseAlready(after.name, after.id) : says.switched(after, before)
}

/** Sets a setting that is one of a few words, or else lists them with their meanings. */
async function pick(call: Call, setting: 'channel' | 'pace', meanings: Record<string, string>): Promise<string[]> {
  const { home, input, words, says } = call
  if (input) await operations.set.run({ key: setting, value: choose(call, input, setting) }, call)
  const explained = (value: string): string => value + words.punctuation.aside(meanings[value])
  const title = says.settingIs(says.settings[setting], explained(home.settings[setting]), input !== '')
  return [title, ...(input ? [] : bullets(Object.keys(meanings).map(explained)))]
}

export const channel = (call: Call): Promise<Output> => pick(call, 'channel', call.words.reports.channels)

export const pace = async (call: Call): Promise<Output> => [
  ...(await pick(call, 'pace', call.words.reports.paces)),
  call.home.settings.delivery === 'plain' && call.says.plainHasNoPace,
]

export async function proactive(call: Call): Promise<Output> {
  const { home, her, input, says } = call
  if (input) await operations.set.run({ key: 'proactive', value: choose(call, input, 'switch') === 'on' }, call)
  const { proactive, quietHours } = home.settings
  return proactive ? says.proactiveOn(textingFirstText(her), quietHours) : says.proactiveOff
}
