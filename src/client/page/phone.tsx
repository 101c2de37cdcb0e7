/** The Phone tab: linking WeChat or Telegram, the state of each link, and unlinking. */
import type { ComponentProps, ReactNode } from 'react'
import { type Answer, call } from '../call.js'
import { language, words } from '../language.js'
import { Field } from './forms.js'
import { useAction, useQuery } from './hooks.js'
import { Button, ConfirmButton, Hint, Outcome, Section, Submit, Warning } from './parts.js'

type PhoneView = Answer<'phone.view'>
/** Every change answers with the new view, which `put` shows. */
type PlatformProps = { view: PhoneView; put(view: PhoneView): void }

/** Faster than on the other tabs, as the user watches this one for what they have just done on their phone. */
const POLL_MS = 1000
/** The light border that a scanner needs, in cells. */
const QR_BORDER = 4

/** Dark on white in either theme: not every scanner reads an inverted code. */
function QrCode({ rows, label }: { rows: readonly string[]; label: string }): ReactNode {
  const size = rows.length + 2 * QR_BORDER
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/1+/g), ({ 0: { length }, index: x }) => `M${x} ${y}h${length}v1h-${length}z`),
  )
  return (
    <svg className="mp-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={runs.join('')} transform={`translate(${QR_BORDER} ${QR_BORDER})`} fill="#000" />
    </svg>
  )
}

function LinkState({ state, name, problem, paired, written, held }: NonNullable<PhoneView['wechat']>): ReactNode {
  const say = words().phone
  const shown = state === 'connected' && !paired ? 'unpaired' : state
  return (
    <>
      <p className="mp-line mp-link-state" role="status" data-state={shown}>
        {say.states[shown]}
        {name && <span className="mp-hint">@{name}</span>}
      </p>
      <Warning>{problem?.[language()]}</Warning>
      {shown === 'connected' && !written && <p>{say.writeFirst}</p>}
      <Warning>{held > 0 && say.held(held)}</Warning>
    </>
  )
}

function Unlink({ platform, put }: { platform: 'wechat' | 'telegram'; put: PlatformProps['put'] }): ReactNode {
  const say = words().phone
  const unlink = () => call('phone.unlink', { platform }).then(put)
  return <ConfirmButton label={say.unlink} question={say.unlinkQuestion} yes={say.unlinkYes} act={unlink} />
}

type SecretFormProps = ComponentProps<typeof Field> & { button: string; send(secret: string): Promise<void> }

/** A form of one field, whose content is kept in no draft. */
function SecretForm({ button, send, ...field }: SecretFormProps): ReactNode {
  const action = useAction()
  return (
    <form className="mp-stack" onSubmit={action.submit(({ secret = '' }) => send(secret))}>
      <div className="mp-line mp-secret">
        <Field name="secret" required autoComplete="off" spellCheck={false} {...field} />
        <Submit label={action.busy ? words().phone.checking : button} aria-disabled={action.busy} />
      </div>
      <Outcome {...action} />
    </form>
  )
}

/** The user scans a code, and then gives the PIN if their phone shows one. */
function WeChat({ view: { wechat: link, login }, put }: PlatformProps): ReactNode {
  const action = useAction()
  const say = words().phone
  const isLoggingIn = login !== undefined && login.step !== 'failed'
  const status = say.steps[login?.step as keyof typeof say.steps]
  const press = (route: 'phone.scan' | 'phone.cancel') => action.click(() => call(route, {}).then(put))
  const sendPin = (pin: string) => call('phone.pin', { pin }).then(put)
  return (
    <Section title={say.wechat} hint={say.wechatHint}>
      {link && !isLoggingIn && <LinkState {...link} />}
      {status && <p role="status">{status}</p>}
      {login?.step === 'scan' && <QrCode rows={login.qr} label={say.loginQr} />}
      {login?.step === 'pin' && (
        <SecretForm label={say.pin} button={say.sendPin} inputMode="numeric" autoFocus send={sendPin} />
      )}
      {login?.step === 'pin' && login.wrong && <Outcome error={say.wrongPin} />}
      {login?.step === 'failed' && <Outcome error={login.why[language()]} />}
      {isLoggingIn && <Button label={words().page.cancel} onClick={press('phone.cancel')} />}
      {!isLoggingIn && (!link || link.state === 'expired') && (
        <Button label={link ? say.scanAgain : say.scan} look="main" onClick={press('phone.scan')} />
      )}
      <Outcome {...action} />
      {link && !isLoggingIn && <Unlink platform="wechat" put={put} />}
    </Section>
  )
}

function Pairing({ view, put }: PlatformProps): ReactNode {
  const action = useAction()
  const { code, qr } = view.telegram?.pairing ?? {}
  const say = words().phone
  return code ? (
    <>
      <p>{say.sendCode + (qr ? say.orScan : say.noScan)}</p>
      <code className="mp-pairing-code">{code}</code>
      {qr && <QrCode rows={qr} label={say.pairingQr} />}
    </>
  ) : (
    <>
      <p>{say.codeExpired}</p>
      <Button label={say.newCode} look="main" onClick={action.click(() => call('phone.code', {}).then(put))} />
      <Outcome {...action} />
    </>
  )
}

/** The user pastes a bot's token, and then sends that bot the pairing code. */
function Telegram({ view, put }: PlatformProps): ReactNode {
  const link = view.telegram
  const say = words().phone
  const inConfig = link?.configured.token
  const needsToken = !link || (link.state === 'expired' && !inConfig)
  const canUnlink = link && (!inConfig || (link.paired && !link.configured.owner))
  const send = (token: string) => call('phone.token', { token }).then(put)
  return (
    <Section title="Telegram" hint={needsToken && say.telegramHint}>
      {link && <LinkState {...link} />}
      {needsToken && (
        <SecretForm label={say.token} button={say.sendToken} type="password" placeholder="123456789:AAE…" send={send} />
      )}
      {link && !link.paired && link.state !== 'expired' && <Pairing view={view} put={put} />}
      <Hint>{inConfig && say.tokenInConfig}</Hint>
      {canUnlink && <Unlink platform="telegram" put={put} />}
    </Section>
  )
}

export function Phone(): ReactNode {
  const { answer: view, error, put } = useQuery('phone.view', {}, POLL_MS)
  return (
    <div className="mp-stack mp-phone" data-mianmian="phone">
      <Hint>{words().phone.intro}</Hint>
      <Outcome error={error ?? view?.problem?.[language()]} />
      {view && <WeChat view={view} put={put} />}
      {view && <Telegram view={view} put={put} />}
      <Hint>{(view?.wechat || view?.telegram) && !view.proactive && words().phone.proactiveHint}</Hint>
    </div>
  )
}
