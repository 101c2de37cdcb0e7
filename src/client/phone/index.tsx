/** The Phone tab: linking WeChat or Telegram, the state of each link, and unlinking. */
import type { ReactNode } from 'react'
import { t } from '../language.js'
import { useAnswer } from '../page/asking.js'
import { Outcome } from '../page/parts.js'
import { type Change, said } from './link.js'
import { Telegram } from './telegram.js'
import { WeChat } from './wechat.js'

/** Quicker than the other tabs, as the user watches it for what they have just done on their phone. */
const EVERY = 1000

export function Phone(): ReactNode {
  const { answer: view, error, put } = useAnswer('phone.view', {}, EVERY)
  const change: Change = (request) => request.then(put)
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
