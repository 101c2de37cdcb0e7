/** The words of a provider's or a gateway's canned answers. */
import { vocabulary } from '../../notation.js'

const { words } = vocabulary

/** Together these are all the words that a service is expected to use. */
export const serviceWords = {
  courtesy: words`[你您]好 尊敬的用户 抱歉 对不起 不好意思 遗憾`,
  /** How anybody declines, and how a service does. */
  cannot: words`不能 不了 没办?法 不方?便 不会 没有?学[习会]`,
  unable: words`无法 未能 不予 不支持 超出`,
  serve: words`[回解作]答 回[复应] 响应 提供 给[到出予] 协助 帮助 处理 生成 满足 讨论 [显展]示 继续 完成 参与 范围`,
  topic: words`问题 话题 要求 帮助`,
  /** What only a service calls a conversation, or itself. */
  jargon: words`您 相关 内容 (?<!你的)请求 [此该][类问话] 人工智能 语言模型 智能助手 ai助手 服务范围 能力范围`,
  content: words`内容 输入 输出 请求 提问 问题 回答 回复 消息 信息`,
  banned: words`
    (?:涉及|包?含有?|存在|检测到|触发).{0,8}(?:敏感|违规|违禁|不当|不安全|不适宜|风险) 违规 不合规
    不符合.{0,6}(?:规范|规定|法规|政策) 违反.{0,8}(?:规范|规定|法规|政策|策略|准则|条款) 安全(?:策略|审核|系统)
    审核未通过 未通过.{0,4}审核 [已被](?:屏蔽|过滤|拦截)`,
  system: words`服务器? 系统 模型 请求 接口 上游 网关 负载 访问量? 调用 并发 (?:使用|访问|排队|在线)人数 当前用户`,
  trouble: words`
    繁忙 忙碌 拥挤 过载 饱和 超时 不可用 异常 内部错误 (?:过于|太)频繁 [过较][多高大快] 超限 上限 限流 [维升][护级]中`,
  /** Trouble that a friend might name too. It counts only beside `retry`. */
  mishap: words`网络 连接 错误 出错 失败 故障 维护 开小差 [额余][度额]`,
  retry: words`(?:稍[后候]|请.{0,8})(?:再|重新?)尝?试 请?联系(?:管理员|客服)`,
  /** Words that fill a service message and prove nothing. */
  filler: words`
    让我们 我们? [你您] 请 哦 用户 作为 身为 一[个名下些款] 这[个类种些方]?面? 那个 [此该本其] 当前 目前 现在 暂时?
    非常 十分 很 还 已经? 正在 可能 可以 能够? 换 聊聊? 谈谈? 试试 尝试 再 吧 别的 其[他它] 方式 对于? 关于 由于 因为?
    根据 法律 法规 政策 规定 有关 任何 如何 需要 如果? 但是? [的了为给向与和或及在是有个中到后] 稍[后候等] 片刻 等待
    耐心 重[新试] 刷新 检查 修改 调整 更换 发送 提交 开启 新 对话 谢谢 感谢 理解 谅解 见谅 敬请 支持 乐意 随时 发生
    出现 遇到 未知 内部 能力 频率 次数 敏感 词汇? 答案 建议 不足 不便 带来 结果 无 可用 渠道 分钟 秒`,
}

export const serviceSigns = {
  redirects: words`让我们换 我们换个话题 请换`,
  /** Marks of a person: particles, feelings and reported speech. */
  personal: words`[啊呀啦嘛哈呗咯诶唉哼嘿呜嗯咋啥俺咱又真她] 有点 这会 不想 公司 学校 (?<!来)说 提示 报错 意思是 表示 译`,
  /** A guess, a question or news of one's own. A service writes these only beside a `polite` request. */
  casual: words`[了吧吗你我?] 可能`,
  polite: words`请(?!求) 您`,
  /** A set phrase of a service that needs no full stop. */
  official: /繁忙|过于频繁/,
  /** A way to decline that is as formal as `unable`. */
  stockRefusal: /没有?学[习会]/,
  /** What a service puts before its message, before an id, and before a status code. */
  heading: /(?:温馨|系统)提示/,
  idLabel: /请求id|错误码|错误代码/,
  errorLabel: /请求失败|错误/,
  /** In an error: the provider objects to what was written, unless its reviewing service is only down. */
  refusesContent:
    /敏感(?:内容|词|信息)|内容.{0,8}(?:敏感|违规|不合规|风险)|内容(?:安全|审核|过滤)|违规内容|不安全或敏感/,
  outage: /超时|不可用/,
}
