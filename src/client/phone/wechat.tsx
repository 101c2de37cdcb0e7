/** Linking WeChat: scan, then give the PIN if the phone shows one. */
import type { ReactNode } from 'react'
import type { LoginStep } from '../../phone/login.js'
import type { LinkView } from '../../phone/view.js'
import { call } from '../call.js'
import { t } from '../language.js'
import { useAction } from '../page/asking.js'
import { Button, Outcome, Section } from '../page/parts.js'
import { Ask, type Change, QrCode, State, said, Unlink } from './link.js'

interface Props {
  readonly link?: LinkView
  readonly login?: LoginStep
  readonly change: Change
}

function Step({ login, change }: Props): ReactNode {
  switch (login?.step) {
    case 'fetching':
      return <p role="status">{t('正在获取二维码…', 'Getting a QR code…')}</p>
    case 'scan':
      return (
        <>
          <p role="status">
            {t(
              '用微信扫一扫。谁扫了，角色就只和谁聊。',
              'Scan this with WeChat. Whoever scans it becomes the one owner.',
            )}
          </p>
          <QrCode rows={login.qr} label={t('微信登录二维码', 'WeChat login QR code')} />
        </>
      )
    case 'checking':
      return <p role="status">{t('扫到了，请在手机上确认…', 'Scanned. Confirm on your phone…')}</p>
    case 'pin':
      return (
        <>
          <Ask
            title={t('手机上显示的数字', 'The digits that your phone shows')}
            button={t('确定', 'Confirm')}
            inputMode="numeric"
            autoFocus
            give={(pin) => change(call('phone.pin', { pin }))}
          />
          {login.wrong && (
            <Outcome of={{ error: t('数字不对，请再填一次', 'Those digits did not match. Try again.') }} />
          )}
        </>
      )
    case 'failed':
      return <Outcome of={{ error: said(login.why) }} />
    default:
      return null
  }
}

export function WeChat({ link, login, change }: Props): ReactNode {
  const action = useAction()
  const underWay = login !== undefined && login.step !== 'failed'
  const press = (name: 'phone.scan' | 'phone.cancel') => () => action.run(() => change(call(name, {})))
  return (
    <Section
      title={t('微信（预览）', 'WeChat (preview)')}
      hint={t(
        '走微信官方的机器人通道，联系人叫 ClawBot。你每说一次话，之后一天里微信大约只让它发十条，所以消息有时会合成一条。',
        "Through WeChat's official bot channel, where the contact is called ClawBot. WeChat allows about ten messages in the day after your last one, so several may arrive as one.",
      )}
    >
      {link && !underWay && <State link={link} />}
      <Step login={login} change={change} />
      {underWay && <Button onClick={press('phone.cancel')}>{t('取消', 'Cancel')}</Button>}
      {!underWay && (!link || link.state === 'expired') && (
        <Button look="main" onClick={press('phone.scan')}>
          {link ? t('重新扫码', 'Scan again') : t('扫码连接', 'Link by QR code')}
        </Button>
      )}
      <Outcome of={action} />
      {link && !underWay && <Unlink platform="wechat" change={change} />}
    </Section>
  )
}
