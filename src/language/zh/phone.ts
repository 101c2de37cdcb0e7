/** Chinese for the phone channel. */
export const phone = {
  platforms: {
    wechat: {
      name: '微信',
      expired: '微信登录已过期，请到设置的“手机”页重新扫码，或运行 mianmian serve --link wechat',
    },
    telegram: {
      name: 'Telegram',
      expired:
        'Telegram 不认这个 token，请从 BotFather 取一个新的，填到设置的“手机”页，或运行 mianmian serve --link telegram',
    },
  },
  /** Stands in the user's message for what she cannot see or hear, so that she does not pretend to. */
  attachments: {
    picture: '[一张图片，没能打开]',
    sticker: '[一个表情包]',
    voice: '[一条语音，没有转成文字，听不到内容]',
    video: '[一段视频，看不到内容]',
    file: '[一个文件，看不到内容]',
    other: '[一条这里显示不了的消息]',
  },
  /** These open a quoted line of the user's message, so 你 is she. */
  forwarded: (author: string): string => `[转发的${author && `，${author}写的`}]`,
  edited: '[改了之前发的一条，原来是]',
  quoted: {
    hers: '[引用你的话]',
    theirs: '[引用自己的话]',
    either: '[引用]',
    unknown: '[引用了一条更早的消息，看不到内容]',
  },
  commands: { new: '开始一段新对话，记忆和提醒都还在', help: '列出这些命令' },
  begunAfresh: (name: string): string => `已开始新对话。之前的聊天不再发给模型，${name}记住的事和你的提醒都还在`,
  failures: {
    unreachable: (platform: string, code: string): string => `连不上 ${platform}（${code}），请检查网络或代理`,
    throttled: (platform: string): string => `${platform} 要求慢一点，稍后会再试`,
    contested: (): string => '别的程序正在收这个机器人的消息，或者它设了 webhook',
    closed: (platform: string, code: string): string => `${platform} 暂时不让发消息（${code}）`,
    unconfirmed: (platform: string): string =>
      `${platform}收下了消息却没给回执，手机上可能收不到。这是${platform}对账号的限制，重新扫码没有用，可以先用 Telegram`,
    dropped: (platform: string): string => `有一条消息${platform}一直不收，已不再重试`,
    rejected: (platform: string, code: string): string => `${platform} 拒绝了请求（${code}）`,
  },
  loginFailures: {
    lapsed: '二维码过期了，请重新获取',
    blocked: '数字输错太多次，请过一会儿再试',
    bound: '微信说这个账号已经连过了。请先在微信里解除 ClawBot 的连接，再扫码',
  },
  states: { connecting: '正在连接', connected: '已连接', unpaired: '等你配对', elsewhere: '由另一个进程收发' },
  status: (platform: string, state: string): string => `${platform}：${state}`,
  welcome: (name: string): string => `连好了，在这里就能和${name}聊天。那台电脑要开着。命令：/help`,
  sentLate: (when: string): string => `（${when} 的消息，当时没能发出）`,
  fault: (cause: string): string => `手机通道出了故障，会自动重试：${cause}`,
  notAToken: '这不像机器人的 token。它形如 123456789:AAE…，在 Telegram 里向 @BotFather 发 /newbot 就能拿到',
  setInConfig: '这一项写在插件的配置里（telegramToken、telegramOwner），请在那里改',
  notAPin: '请填手机上显示的那几位数字',
  noPinAsked: '现在不需要填数字，请重新扫码',
  notPairing: '现在没有等着配对的机器人',
  notRunning: '手机通道没有启动',
  recordsDamaged: '手机连接的记录（phone/links.json）读不了，请重新连接。旧文件会留作 links.json.damaged',
}
