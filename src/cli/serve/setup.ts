/** What a first run asks for: a model, the user's time zone, and a phone, which is paired in the terminal. */
import { InputError } from '../../base/shape.js'
import { SECOND } from '../../base/time.js'
import { causeInWords, causeOfFailure, ModelError } from '../../companion/causes.js'
import type { Home } from '../../companion/home.js'
import type { Channel } from '../../phone/channel.js'
import { linkTelegram, renewPairingCode, startWeChatLogin } from '../../phone/linking.js'
import { pause } from '../../phone/pause.js'
import { PLATFORM_NAMES, type Platform } from '../../phone/platforms/index.js'
import { phoneView } from '../../phone/view.js'
import { fold } from '../../text/fold.js'
import { type Endpoint, servicesAt } from '../api.js'
import { type Config, DEEPSEEK, modelShape } from '../config.js'
import { language, print, words } from '../terminal.js'
import type { Questions } from './questions.js'

const CHECK_EVERY = SECOND / 4
const TRIAL = {
  purpose: 'reply',
  system: 'Answer in one word.',
  messages: [{ role: 'user', content: 'Hello' }],
  maxTokens: 20,
} as const
const TRIAL_LIMIT = 30 * SECOND
/** The light border that a scanner needs, in cells. */
const QR_BORDER = 2

/** Two rows to a line, in fixed colours: not every scanner reads a code that a dark terminal has inverted. */
function printQr(code: readonly string[]): void {
  const side = '0'.repeat(QR_BORDER)
  const edge = Array<string>(QR_BORDER).fill('0'.repeat(code.length))
  const rows = [...edge, ...code, ...edge].map((row) => side + row + side)
  for (let top = 0; top < rows.length; top += 2) {
    const cells = [...(rows[top] ?? '')].map((upper, x) => ' ▄▀█'[2 * Number(upper) + Number(rows[top + 1]?.[x] ?? 0)])
    print(`\x1b[30;107m${cells.join('')}\x1b[0m`)
  }
}

/** Saves the answers only once the model has answered with them. */
export async function askForModel(questions: Questions, { saved, given }: Config): Promise<Endpoint> {
  const say = words().serve
  const ask = (question: string, field: keyof typeof DEEPSEEK): Promise<string> =>
    questions.ask(
      question,
      (typed) => modelShape.parse({ [field]: typed || undefined })[field] ?? DEEPSEEK[field],
      say.needsModel,
    )
  for (;;) {
    const modelUrl = given.modelUrl ?? (await ask(say.whichAddress(DEEPSEEK.modelUrl), 'modelUrl'))
    const model = given.model ?? (await ask(say.whichModel(DEEPSEEK.model), 'model'))
    const key = await questions.ask(say.whichKey, (typed) => typed || undefined, say.needsModel, true)
    try {
      await servicesAt({ modelUrl, model, key }).model({ signal: AbortSignal.timeout(TRIAL_LIMIT), ...TRIAL })
      await saved.update(() => ({ modelUrl, model, key }))
      print(say.modelSaved(saved.path))
      return { modelUrl, model, key }
    } catch (error) {
      if (!(error instanceof ModelError)) throw error
      print(say.modelFailed(causeInWords(causeOfFailure(error.failure))[language()]))
    }
  }
}

/** A phone does not tell its zone, and a server's own is seldom the user's. */
export async function askForZone(questions: Questions, home: Home): Promise<void> {
  if (home.companion.state.zone ?? home.settings.userTimeZone) return
  const { userZone } = home.companion.scene()
  const say = words().serve
  await questions.ask(say.whichZone(userZone), (typed) => home.set({ userTimeZone: typed || userZone }), say.needsPhone)
}

export const nameOf = (platform: Platform): string => words().phone.platforms[platform].name

export function askForPlatform(questions: Questions): Promise<Platform> {
  const { serve } = words()
  const namesOf = (platform: Platform, place: number): string[] => [String(place + 1), platform, fold(nameOf(platform))]
  const list = PLATFORM_NAMES.map((platform, place) => `${place + 1} ${nameOf(platform)}`).join('  ')
  function take(typed: string): Platform {
    const chosen = PLATFORM_NAMES.find((platform, place) => namesOf(platform, place).includes(fold(typed)))
    if (!chosen) throw new InputError(serve.noSuchPlatform)
    return chosen
  }
  return questions.ask(serve.whichPlatform(list), take, serve.needsPhone)
}

async function scanWeChat(questions: Questions, channel: Channel): Promise<void> {
  const say = words().serve
  const { closing } = channel.host
  const login = startWeChatLogin(channel)
  for (let seen: unknown; login.shown.step !== 'done'; await pause(CHECK_EVERY, closing)) {
    closing.throwIfAborted()
    const { shown } = login
    if (shown === seen) continue
    seen = shown
    if (shown.step === 'failed') throw new InputError(shown.why)
    if (shown.step === 'pin')
      await questions.ask(say.whichPin(shown.wrong), (pin) => login.givePin(pin), say.needsPhone)
    if (shown.step !== 'scan') continue
    printQr(shown.qr)
    print(say.scanWeChat)
  }
  print(say.writeFirst)
}

export function link(questions: Questions, channel: Channel, platform: Platform): Promise<void> {
  const say = words().serve
  if (platform === 'wechat') return scanWeChat(questions, channel)
  return questions.ask(say.whichToken, (token) => linkTelegram(channel, token), say.needsPhone, true)
}

/** Shows a code while Telegram's bot has no owner, and resolves once it has one or the code is spent. */
export async function pairTelegram(channel: Channel): Promise<void> {
  const say = words().serve
  const { closing } = channel.host
  const view = () => phoneView(channel).telegram
  if (view()?.paired !== false) return
  if (!view()?.pairing) await renewPairingCode(channel)
  const { code = '', qr } = view()?.pairing ?? {}
  if (qr) printQr(qr)
  print(say.sendCode(code, view()?.name))
  while (view()?.pairing && !closing.aborted) await pause(CHECK_EVERY, closing)
  if (!closing.aborted) print(view()?.paired ? say.paired : say.codeSpent)
}
