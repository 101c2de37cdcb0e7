/** What both platforms show: a link's state, the way to unlink it, a QR code and a one-field form. */
import type { ComponentProps, ReactNode } from 'react'
import type { Phrase } from '../../language/phrase.js'
import type { Platform } from '../../phone/platforms/adapter.js'
import type { LinkView, PhoneView } from '../../phone/view.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { useAction } from '../page/asking.js'
import { Asking, InputField, Outcome, Submit } from '../page/parts.js'

/** Shows the view that a request gives back. */
export type Change = (request: Promise<PhoneView>) => Promise<void>

/** The light border that a scanner needs, in cells. */
const BORDER = 4

export const said = (phrase: Phrase | undefined): string | undefined => phrase && t(phrase.zh, phrase.en)

function stateText({ state, paired }: LinkView): string {
  return {
    connecting: t('正在连接…', 'Connecting…'),
    connected: paired ? t('已连接', 'Connected') : t('等你配对', 'Waiting to be paired'),
    retrying: t('出了问题，正在重试', 'In trouble, and trying again'),
    expired: t('登录已失效', 'Login expired'),
    elsewhere: t('由另一个正在运行的 DSH 收发', 'Handled by another running DSH'),
  }[state]
}

export function State({ link }: { readonly link: LinkView }): ReactNode {
  const { state, name, problem, paired, written, held } = link
  const shown = state === 'connected' && !paired ? 'connecting' : state
  return (
    <>
      <p className="mp-line mp-phone-state" role="status" data-state={shown}>
        {stateText(link)}
        {name && <span className="mp-hint">@{name}</span>}
      </p>
      {problem && <p className="mp-warning">{said(problem)}</p>}
      {state === 'connected' && paired && !written && (
        <p>{t('在手机上给它发第一条消息，就能开始聊了。', 'Send the first message from your phone to begin.')}</p>
      )}
      {held > 0 && (
        <p className="mp-warning">
          {t(
            `有 ${held} 条消息发不出去，你在手机上说句话就会送到。`,
            `Waiting until you write from your phone: ${held}.`,
          )}
        </p>
      )}
    </>
  )
}

export function Unlink({ platform, change }: { readonly platform: Platform; readonly change: Change }): ReactNode {
  return (
    <Asking
      look="plain"
      label={t('解除连接…', 'Unlink…')}
      question={t(
        '会删掉这台电脑上保存的登录信息和还没发出的消息。记忆和 DSH 里的聊天记录都还在。',
        'This deletes the login saved on this computer and any unsent messages. Memories and the chat in DSH stay.',
      )}
      yes={t('解除连接', 'Unlink')}
      act={() => change(call('phone.unlink', { platform }))}
    />
  )
}

/** Dark on white in either theme: not every scanner reads an inverted code. */
export function QrCode({ rows, label }: { readonly rows: readonly string[]; readonly label: string }): ReactNode {
  const size = rows.length + 2 * BORDER
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index + BORDER} ${y + BORDER}h${length}v1h-${length}z`,
    ),
  )
  return (
    <svg
      className="mp-phone-qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={runs.join('')} fill="#000" />
    </svg>
  )
}

interface AskProps extends ComponentProps<typeof InputField> {
  readonly button: string
  readonly give: (typed: string) => Promise<void>
}

export function Ask({ button, give, ...field }: AskProps): ReactNode {
  const action = useAction()
  return (
    <form className="mp-stack" onSubmit={action.submits((form) => give(String(new FormData(form).get('typed'))))}>
      <div className="mp-line mp-phone-ask">
        <InputField name="typed" required autoComplete="off" spellCheck={false} {...field} />
        <Submit aria-disabled={action.busy}>{action.busy ? t('正在验证…', 'Checking…') : button}</Submit>
      </div>
      <Outcome of={action} />
    </form>
  )
}
