/** The Phone tab. */
export const phone = {
  intro:
    '在手机上和同一个角色聊，记忆是同一份。运行 DSH 的电脑要一直开着（也可以在服务器上运行 mianmian serve），消息会经过微信或 Telegram 的服务器。两种连接都还没在真实账号上试过。',
  proactiveHint: '想让角色主动找你：在手机上发 /proactive on',
  states: {
    connecting: '正在连接…',
    connected: '已连接',
    unpaired: '等你配对',
    retrying: '出了问题，正在重试',
    expired: '登录已失效',
    elsewhere: '由另一个 DSH 或 mianmian serve 收发',
  },
  writeFirst: '在手机上给它发第一条消息，就能开始聊了。',
  held: (held: number) => `有 ${held} 条消息发不出去，你在手机上说句话就会送到。`,
  checking: '正在验证…',
  unlink: '解除连接…',
  unlinkQuestion: '会删掉这台电脑上保存的登录信息和还没发出的消息。记忆和聊过的话都还在。',
  unlinkYes: '解除连接',

  wechat: '微信（预览）',
  wechatHint:
    '走微信官方的机器人通道，联系人叫 ClawBot。你每说一次话，之后一天里微信大约只让它发十条，所以消息有时会合成一条。',
  scan: '扫码连接',
  scanAgain: '重新扫码',
  steps: {
    fetching: '正在获取二维码…',
    scan: '用微信扫一扫。谁扫了，角色就只和谁聊。',
    checking: '扫到了，请在手机上确认…',
  },
  loginQr: '微信登录二维码',
  pin: '手机上显示的数字',
  sendPin: '确定',
  wrongPin: '数字不对，请再填一次',

  telegramHint:
    '在 Telegram 里给 @BotFather 发 /newbot，建一个自己的机器人，把它给的 token 贴到这里。在中国大陆需要代理。',
  token: '机器人的 token',
  sendToken: '连接',
  tokenInConfig: 'token 来自配置里的 telegramToken，要换或停用请改那里。',
  sendCode: '十分钟内，在 Telegram 里把这个配对码发给你的机器人',
  orScan: '，或者用手机相机扫码：',
  noScan: '：',
  pairingQr: 'Telegram 配对二维码',
  codeExpired: '配对码过期了，或者被猜错了太多次。',
  newCode: '换一个配对码',
}
