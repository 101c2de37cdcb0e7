/** Linking Telegram: paste a bot's token, then send that bot the pairing code. */
import type { ReactNode } from 'react'
import type { LinkView } from '../../phone/view.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { useAction } from '../page/asking.js'
import { Button, Outcome, Section } from '../page/parts.js'
import { Ask, type Change, QrCode, State, Unlink } from './link.js'

interface Props {
  readonly link?: LinkView
  readonly change: Change
}

function Pairing({ link, change }: Required<Props>): ReactNode {
  const action = useAction()
  const { code, qr } = link.pairing ?? {}
  if (code)
    return (
      <>
        <p>
          {t(
            '十分钟内，在 Telegram 里把这个配对码发给你的机器人',
            'Within ten minutes, send your bot this code in Telegram',
          )}
          {qr ? t('，或者用手机相机扫码：', ", or scan with your phone's camera:") : t('：', ':')}
        </p>
        <code className="mp-phone-code">{code}</code>
        {qr && <QrCode rows={qr} label={t('Telegram 配对二维码', 'Telegram pairing QR code')} />}
      </>
    )
  return (
    <>
      <p>{t('配对码过期了，或者被猜错了太多次。', 'The pairing code has expired, or was guessed wrong too often.')}</p>
      <Button look="main" onClick={() => action.run(() => change(call('phone.code', {})))}>
        {t('换一个配对码', 'Get a new code')}
      </Button>
      <Outcome of={action} />
    </>
  )
}

export function Telegram({ link, change }: Props): ReactNode {
  const inConfig = link?.configured.token
  const needsToken = !link || (link.state === 'expired' && !inConfig)
  const canUnlink = link && (!inConfig || (link.paired && !link.configured.owner))
  const hint = t(
    '在 Telegram 里给 @BotFather 发 /newbot，建一个自己的机器人，把它给的 token 贴到这里。在中国大陆需要代理。',
    'In Telegram, send /newbot to @BotFather to make a bot of your own, and paste the token that it gives you.',
  )
  return (
    <Section title="Telegram" hint={needsToken && hint}>
      {link && <State link={link} />}
      {needsToken && (
        <Ask
          title={t('机器人的 token', 'Bot token')}
          button={t('连接', 'Link')}
          type="password"
          placeholder="123456789:AAE…"
          give={(token) => change(call('phone.token', { token }))}
        />
      )}
      {link && !link.paired && link.state !== 'expired' && <Pairing link={link} change={change} />}
      {inConfig && (
        <p className="mp-hint">
          {t(
            'token 来自配置里的 telegramToken，要换或停用请改那里。',
            'The token comes from telegramToken in the config. Change or remove it there.',
          )}
        </p>
      )}
      {canUnlink && <Unlink platform="telegram" change={change} />}
    </Section>
  )
}
