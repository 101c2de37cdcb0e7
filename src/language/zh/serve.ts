/** What `mianmian serve` asks and prints. */
export const serve = {
  badConfig: (file: string, why: string) => `配置文件 ${file} 有问题，没有启动：${why}`,
  damagedModel: (file: string) => `${file} 读不了。删掉它再运行 mianmian serve，会重新问模型`,
  needsModel:
    '还没有模型。请设置 MIANMIAN_API_KEY（用 DeepSeek 时也可以是 DEEPSEEK_API_KEY），或先在终端里运行一次 mianmian serve',
  needsPhone: '还没有连上手机。请先在终端里运行一次 mianmian serve，或在配置里写 telegramToken 和 telegramOwner',
  whichAddress: (usual: string) => `模型的接口地址（直接回车用 ${usual}）：`,
  whichModel: (usual: string) => `模型的名字（直接回车用 ${usual}）：`,
  whichKey: 'API Key（输入时不显示）：',
  modelFailed: (why: string) => `试了一下没成：${why}。请再填一遍。`,
  modelSaved: (file: string) => `模型能用。已存到 ${file}，只有你的账号能读。`,
  whichZone: (usual: string) => `你在哪个时区？提醒按它来（直接回车用 ${usual}）：`,
  whichPlatform: (list: string) => `连哪一个？填编号：${list}`,
  noSuchPlatform: '请填上面的一个编号',
  whichToken: '在 Telegram 里给 @BotFather 发 /newbot，把它给的 token 贴到这里（输入时不显示）：',
  sendCode: (code: string, bot?: string) =>
    `十分钟内${bot ? `扫这个码，或者给 @${bot} ` : '给你的机器人'}发配对码：${code}`,
  paired: '配对好了，在手机上聊吧。',
  codeSpent: '配对码过期了，或者被猜错了太多次。重新运行会换一个。',
  scanWeChat: '用微信扫一扫。谁扫了，角色就只和谁聊。',
  whichPin: (wrong: boolean) => `${wrong ? '数字不对。' : ''}手机上显示的数字：`,
  writeFirst: '微信连好了。在微信里给 ClawBot 发第一条消息吧。',
  notAlone: '另一个进程正用这个数据目录收发消息。同一时间只有一个收发，它停了另一个接手。',
  running: (name: string, platforms: string, model: string, folder: string) =>
    `${name}上线了：${platforms}，模型 ${model}，数据在 ${folder}。Ctrl+C 停止。`,
  unlinked: (platform: string) => `已解除连接：${platform}`,
}
