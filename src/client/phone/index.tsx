/** The Phone tab: linking WeChat or Telegram, the state of each link, and unlinking. */
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { PhoneView } from '../../phone/view.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { Outcome } from '../page/parts.js'
import { poll } from '../poll.js'
import { addStyle } from '../style.js'
import { type Change, said } from './link.js'
import style from './phone.css'
import { Telegram } from './telegram.js'
import { WeChat } from './wechat.js'

/** Quicker than the other tabs, as the user watches it for what they have just done on their phone. */
const EVERY = 1000

export function Phone(): ReactNode {
  const [view, setView] = useState<PhoneView>()
  const [error, setError] = useState<string>()
  const changes = useRef(0)
  useEffect(() => addStyle(style), [])
  useEffect(() => {
    const read = async (): Promise<void> => {
      const before = changes.current
      const fresh = await call('phone.view', {})
      // An answer that a change has overtaken would put the old step back for a moment.
      if (before === changes.current) setView(fresh)
      setError(undefined)
    }
    return poll(
      () => read().catch((cause: Error) => setError(cause.message)),
      () => EVERY,
    ).stop
  }, [])
  const change: Change = async (request) => {
    const fresh = await request
    changes.current++
    setView(fresh)
  }
  return (
    <div className="mp-stack mp-phone" data-mianmian="phone">
      <p className="mp-hint">
        {t(
          '在手机上和同一个角色聊，记忆是同一份。运行 DSH 的电脑要一直开着，消息会经过微信或 Telegram 的服务器。两种连接都还没在真实账号上试过。',
          'Talk to the same character, with the same memory, on your phone. The computer that runs DSH must stay on, and messages pass through WeChat or Telegram. Neither link has been tried on a real account yet.',
        )}
      </p>
      <Outcome of={{ error: error ?? said(view?.problem) }} />
      {view && (
        <>
          <WeChat link={view.wechat} login={view.login} change={change} />
          <Telegram link={view.telegram} change={change} />
          {(view.wechat || view.telegram) && !view.proactive && (
            <p className="mp-hint">
              {t(
                '想让角色主动找你：在手机上发 /mianmian-proactive on',
                'To be texted first, send /mianmian-proactive on from your phone.',
              )}
            </p>
          )}
        </>
      )}
    </div>
  )
}
