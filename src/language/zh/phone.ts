/** Chinese for the phone channel. */
export const phone = {
  platforms: {
    wechat: { name: '微信', expired: '微信登录已过期，请到设置的“手机”页重新扫码' },
    telegram: { name: 'Telegram', expired: 'Telegram 不认这个 token，请从 BotFather 取一个新的，填到设置的“手机”页' },
  },
  /** Stands in the user's message for what she cannot see or hear, so that she does not pretend to. */
  attachments: {
    picture: '[一张图片]',
    sticker: '[一个表情包]',
    voice: '[一条语音，没有转成文字，听不到内容]',
    video: '[一段视频，看不到内容]',
    file: '[一个文件，看不到内容]',
    other: '[一条这里显示不了的消息]',
  },
  failures: {
    unreachable: (platform: string, code: string): string => `连不上 ${platform}（${code}），请检查网络或代理`,
    throttled: (platform: string): string => `${platform} 要求慢一点，稍后会再试`,
    contested: (): string => '别的程序正在收这个机器人的消息，或者它设了 webhook',
    closed: (platform: string, code: string): string => `${platform} 暂时不让发消息（${code}）`,
    rejected: (platform: string, code: string): string => `${platform} 拒绝了请求（${code}）`,
  },
  loginFailures: {
    lapsed: '二维码过期了，请重新获取',
    blocked: '数字输错太多次，请过一会儿再试',
    bound: '微信说这个账号已经连过了。请先在微信里解除 ClawBot 的连接，再扫码',
  },
  states: { connecting: '正在连接', connected: '已连接', unpaired: '等你配对', elsewhere: '由另一个 DSH 收发' },
  status: (platform: string, state: string): string => `${platform}：${state}`,
  welcome: (name: string): string => `连好了，在这里就能和${name}聊天。运行 DSH 的电脑要开着。命令：/mianmian-help`,
  sentLate: (when: string): string => `（${when} 的消息，当时没能发出）`,
  fault: (cause: string): string => `手机通道出了故障，会自动重试：${cause}`,
  dropped: (platform: string): string => `有一条消息${platform}一直不收，只能在 DSH 的手机会话里看`,
  notAToken: '这不像机器人的 token。它形如 123456789:AAE…，在 Telegram 里向 @BotFather 发 /newbot 就能拿到',
  setInConfig: '这一项写在插件的配置里（telegramToken、telegramOwner），请在那里改',
  notAPin: '请填手机上显示的那几位数字',
  noPinAsked: '现在不需要填数字，请重新扫码',
  notPairing: '现在没有等着配对的机器人',
  notRunning: '手机通道没有启动',
  messageNotTaken: '有一条消息 DSH 没有收下，请再发一次',
  answerCutOff: 'DSH 中途退出了，上一条没答完，请再发一次',
  recordsDamaged: '手机连接的记录（phone/links.json）读不了，请重新连接。旧文件会留作 links.json.damaged',
}
