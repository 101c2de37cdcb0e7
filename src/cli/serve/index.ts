/** `mianmian serve`: the phone channel with no DSH. It opens no port, and prints no message and no token. */
import { setFlagsFromString } from 'node:v8'
import { oneOf, optional } from '../../base/shape.js'
import { HOUR } from '../../base/time.js'
import { type Home, openHome } from '../../companion/home.js'
import { Channel } from '../../phone/channel.js'
import { unlink } from '../../phone/linking.js'
import { accesses } from '../../phone/links.js'
import { PLATFORM_NAMES, type Platform } from '../../phone/platforms/index.js'
import { whyOf } from '../../store/disk.js'
import { servicesAt } from '../api.js'
import { type Call, type Command, parseOption } from '../command.js'
import { readConfig } from '../config.js'
import { language, print, printIn, warn, words } from '../terminal.js'
import { Questions } from './questions.js'
import { askForModel, askForPlatform, askForZone, link, nameOf, pairTelegram } from './setup.js'

/** She is idle nearly all day, so a small heap is worth more than the optimising compilers. */
const SMALL_FOOTPRINT = ['--optimize-for-size', '--no-opt', '--liftoff-only']

const platformShape = optional(oneOf(PLATFORM_NAMES))
const report = (problem: unknown): void => warn(typeof problem === 'string' ? problem : whyOf(problem)[language()])

async function linkIfNeeded(questions: Questions, channel: Channel, wanted: Platform | undefined): Promise<void> {
  const { file, host } = channel
  await file.refresh()
  if (file.damaged) warn(words().phone.recordsDamaged)
  await channel.prepare()
  if (channel.elsewhere) print(words().serve.notAlone)
  const isFirst = accesses(file.value, host.home.settings).length === 0
  const platform = wanted ?? (isFirst ? await askForPlatform(questions) : undefined)
  if (platform) await link(questions, channel, platform)
  if (platform && process.stdin.isTTY) await askForZone(questions, host.home)
}

async function serveUntilStopped(call: Call, stopping: AbortController, questions: Questions): Promise<void> {
  const toLink = parseOption(platformShape, call.options.link, '--link')
  const toUnlink = parseOption(platformShape, call.options.unlink, '--unlink')
  const config = await readConfig(call)
  const { stateDir } = config
  const settings = { ...config.settings, stateDir, ...(call.language && { language: call.language }) }
  const endpoint = config.endpoint ?? (toUnlink ? undefined : await askForModel(questions, config))
  const services = endpoint && servicesAt(endpoint)
  const home: Home = await openHome(settings, { ...services, warn })
  printIn(home.settings.language ?? home.companion.state.language)
  const channel = new Channel({
    home,
    closing: stopping.signal,
    isOneShot: () => false,
    warn: report,
    transcribe: services?.transcribe,
  })
  let running: Promise<void> | undefined
  try {
    if (toUnlink) {
      await channel.file.refresh()
      await unlink(channel, toUnlink)
      return print(words().serve.unlinked(nameOf(toUnlink)))
    }
    await linkIfNeeded(questions, channel, toLink)
    questions.close()
    running = channel.run()
    const { serve, punctuation } = words()
    const names = accesses(channel.file.value, home.settings).map(({ platform }) => nameOf(platform))
    print(serve.running(home.companion.persona.name, punctuation.series(names), endpoint?.model ?? '', stateDir))
    await pairTelegram(channel)
    await running
  } finally {
    stopping.abort()
    await running
    await home.close()
  }
}

export const serveCommand: Command = {
  options: ['config', 'link', 'unlink', 'state-dir'],
  async run(call) {
    for (const flag of SMALL_FOOTPRINT) setFlagsFromString(flag)
    const stopping = new AbortController()
    const questions = new Questions(stopping)
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stopping.abort())
    // No timer of the channel keeps a process alive, as none may keep DSH.
    const keepAlive = setInterval(() => {}, HOUR)
    try {
      await serveUntilStopped(call, stopping, questions)
    } catch (error) {
      if (error !== stopping.signal.reason) throw error
    } finally {
      clearInterval(keepAlive)
      questions.close()
    }
  },
}
