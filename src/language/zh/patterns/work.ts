/** Words that tell a piece of work from talk, and a follow-up to work from a return to talk. */
import { anyOf, NEAR as N, NONE, words } from '../../notation.js'
import { END, START } from './grammar.js'

/** Everyday words that are technical once something is to be done to them. */
const MATERIAL = words`
  文[件档] 项目 仓库 程序 页面 网[页站] 按钮 样式 布局 表[单格] 功能 逻辑 参数 配置 日志 测试 依赖 类型 数据 性能 版本
  权限 登录 路由 请求 循环 方法 模型 公式 改动 错误 异常 警告 构建 容器 系统 工具 命令`
const OPERATE = words`
  实现 修[复改]? 改 优化 重写 [检排审]查 分析 [添增]加 新[增建] 加[个上一] 删[除掉]? 创建 生成 [运执]行 跑 安装 升级 配置
  打开 读取? 列出 查[看找] 合并 提交 回滚 导[出入] 迁移 替换 重命名 拆分 封装 设计 搭建? 开发 写 补`
const DOCUMENT = words`
  文档 报告 [周日月]报 总结 方案 论文 摘要 简历 邮件 合同 文章 作文 [讲言]稿 (?<!朋友圈的?)文案 [大提]纲 纪要 申请 请假条
  通知 ppt [职荐]信 自我介绍 \d{3,5}字`
/** Where an order begins. */
const PLEASE = words`(?:[帮替给]我|帮忙|请你?|麻烦你?|能不能|${START})(?:再|先|顺便|然后|继续|现在)?`
const LOOSE = words`
  实现 优化 排序 去重 匹配 遍历 解析 列表 字典 对象 队列 [这个父子基]类 属性 输[入出] 打印 安装 加载 渲染 居中 分页 格式
  内存 打包 点击 处理 调用 返回 元素 保存 启动 超时 写法 显示 执行 查询 计算`

export const work = {
  /** Terms that are seldom about anything else. */
  technical: words`
    代码 源码 脚本 函[数式] 变量 算法 数据[库集] 数据结构 数组 链表 字符串 指针 递归 正则 编[译程] 报错 接口 [前后]端 服务器
    客户端 命令行 终端 配置文件 单元测试 单测 重构 部署 调试 [线协进]程 并发 异步 死锁 内存泄 缓存 索引 [组插]件 框架 模块
    分支 爬虫 闭包 泛型 哈希 二叉树 快排 (?:快速|冒泡|归并|堆)排序 二分 动态规划 复杂度 微服务 消息队列 分布式 跨域 端口
    域名 虚拟机 注释 返回值 回调 字段 设计模式 神经网络 (?:机器|深度)学习 小程序 导数 矩阵 方程 程式 文件夹 目录 弹窗
    (?:输入|搜索|下拉|复选)框 [导侧][航边]栏 死循环 乱码 [白蓝]屏 堆栈 测试用例 依赖[包项库冲] 红黑树 负载均衡 反向代理 中间件
    操作系统 [主外]键 序列化 鉴权 三次握手 单例 多态 技术栈 梯度 过拟合 微调 透视表 微积分 求导 定理 软体 伺服器 资料库 阵列
    控制台 移动端 响应式 防抖 [传入]参 硬编码 缩进 枚举 常量 定时任务 (?:生产|测试)环境 [建分]表 连接池 (?:构造|装饰|迭代)器
    状态码 请求[头体] 网关 集群 c\+\+ c# c语言`,
  /** Technical in company: two of these, or one beside a technical term. */
  looselyTechnical: anyOf(MATERIAL, LOOSE),
  /** Speaks of a person or of liking, as chat does and a query does not. */
  ofPeople: words`我[是在们也的]?(?:学|做|写|搞)(?!一?个) 我是 [他她] 喜欢 讨厌 [好真太][难玩用看] 学会 工[资作]`,
  asks: words`
    [帮替给教]我 请(?![假客了]) 麻烦 能不能 怎[么样](?!这么|那么) 咋[写改办弄用做] 为(?:什么|啥|何) 是(?:什么|啥) 什么是 意思
    用法 哪[个里些种] 有没有 讲[讲一下解] 介绍 推荐 对比 (?<!来)看[看下] 一下 [改换转写]成 吗\s?$ \?
    [加补]个 ${PLEASE}(?:[把用给将求]|${OPERATE}(?![了完过得]|到(?![a-z])))`,
  broken: words`
    报了?个?错 [不没](?:生效|工作|显示|反应|执行) [跑起连装打动译]不[起来通上开了过] 失败 超时 [崩挂乱]了 闪退 溢出 泄[漏露] 乱码
    白屏 死循环 [有出]个?(?:问题|bug) 不对 [很太好]慢 冲突 卡[住死在] [45]0\d`,
  /** These fail only in software, so beside `broken` they report a fault. */
  software: words`${START}(?:测试|构建|打包|请求) 页面 程序(?!员)`,
  /** Tells of a day at work, and hands nothing over. */
  tellsOfWork: words`
    [今昨][天晚](?!.{0,30}(?:为什么|为啥|怎么|报错|先)) ([改写修调])${N}{1,6}\1[了到得] 一整?[天晚] 一[上下]午 半天 终于 总算
    [下加]班 通宵 熬夜 [好太真很心][累烦困] 紧张 [累烦气困]死 想[死哭吐] 崩溃 哈哈 老板 领导 同事 面试 开心 不想 我的(?:人生|生活)`,
  /** Hands something over, whatever else is told with it. */
  handsOver: words`
    [帮教]我(?!想想[晚中早吃]) 帮忙 请问 怎么(?:[写改修配用查弄]|解决|处理|实现|优化|回事) 如何 什么原因 区别 原理 看[看下]这 解释`,
  /** Work without a technical term: an order about a text or a piece of software, or a question about a foreign term. */
  job: words`
    ${PLEASE}(?:翻译|润色|校对|[改扩续]写|概括|总结|起草|求解)(?:一?[下篇份段]|[这成:个]|[以上下][下面])
    [翻译][成为]${N}{0,2}[文语] [英日韩法德][文语]怎么[说写] 这[段篇份]${N}{0,6}(?:翻译|润色|总结) 这道题${N}{0,3}怎么
    ${PLEASE}(?:给${N}{1,6})?(?:[写拟做改列]|整理|生成)(?:一?[下个份篇封版段这]|(?<=我.)(?![了完得到不]))${N}{0,16}${DOCUMENT}
    ${PLEASE}(?:${OPERATE}|看看|看一?下)(?![了完得到不过])${N}{0,10}${MATERIAL}(?!${N}{0,6}(?:累|烦|到|了一))
    ${PLEASE}[把给]${N}{0,14}(?:${MATERIAL}|个类)${N}{0,8}(?:${OPERATE}|[换转调拆])(?![完了好])
    ${PLEASE}(?:写|做|实现|开发|设计)一?个${N}{0,14}(?:游戏|应用|app|软件|界面|demo|[器表类库]${END})
    ${PLEASE}(?:提交|部署|回滚|编译|重构|打包|运行|调试)(?:一下|吧|$) ${PLEASE}解(?:方程|一?下\s?\d)
    ${START}这个(?:项目|仓库|程序|文件)是?(?:怎么(?!样|这么)|如何|[干做](?:嘛|啥|什么))
    (?:怎么|如何)(?:[把将用在]\s?[a-z]{2}|部署|调用|配置|实现(?!${N}{0,2}(?:自由|[梦理]想|财)))
    [帮替]我\s?(?:review|debug|check) [a-z]{2}${N}{0,20}(?:区别|原理|用法|怎么(?:安装|设置|使用)) 用\s?[a-z][a-z+#.]{0,16}\s?(?:实现|写一?个|重写)`,
  /** Makes a `job` an order, even in the middle of a story. */
  orders: /[替给]我|^[给写]/,
  /** Asks what she can do or likes. */
  aboutHer: words`^你(?:会|懂|也会|喜欢|平时|学过|是不是|就是|只是|不过是|是个?)(?!怎么)${N}{0,14}[?!。]?$`,
  /** Shows that a technical word only says which person is meant, or what their job is like. */
  gossip: words`
    你们(?:公司|单位|组|部门|那) 小[哥姐] 妹子 男生 女生 大[哥姐佬叔] 那个?人 帅 单身 对象[吗没] 脱发 秃 工资 薪资 挣钱 赚钱`,
  idleQuestion: /[吗么嘛不没啊呀][?\s]*$|(.)不\1|多少/,

  // After work.
  callsOffWork: words`
    (?:不|别再?)(?:聊|说|谈|提|想聊)(?:代码|工作|技术|正事|这些|这个)了 [聊说]点别的 换个话题 收工 今天就?到这`,
  everydayLife: words`
    陪我 陪陪 聊聊天 聊会儿? 说说话 不(?:写|干|改|弄|搞)了${N}{0,2}[,\s] 不想(?:干|上班)了? 辞职 下班[了啦] 到家[了啦] 吃[饭啥]
    吃(?:什么|了[吗没]) [早午晚]饭 夜宵 火锅 奶茶 [好很]饿 饿[了死] [好很]困 困[了死] 睡不着 失眠
    睡了[吗没] 起床 早安 看电影 爬山 我[妈爸] 失恋 分手 生病 感冒 发烧 过敏 心情 想家 喜欢我
    爱我
    (?:你(?:现在)?在|你周末|^在?)干[嘛吗啥]呢?[?~呀啊]{0,3}$ (?:今天|最近|周末)(?:过得|你?有?什么安排)
    你(?:今天|最近)${N}{0,2}(?:怎么样|好吗|忙|累) 今天${N}{0,3}[好太真很]累 难过 孤[独单] 想哭 不开心 多穿
    早点(?:睡|休息) ^我?[好太真]累[了啊]?$ 好难受 [去过]世了 我家的?[猫狗] 天气[真好不] 下[雨雪]了`,
  pointsAtWork: words`
    这[个里段些样] 那[个里段] [这那]一?[行列项栏] 上面 下面 刚才的 改[成为一下] 换成 加[上个] 删 继续 显示 去掉 不要了
    [再先]跑(?!步) 再[试抓查搜] 你先[做改写弄] 关键[词字] 名字用 (?:命名|分类|标签|示例|例子)`,
  /** Asks for more of an answer, or for another one. */
  asksMore: words`
    第[一二三四五\d]+[个种步行条点] 另一[个种] 换[个一种] ^(?:那|再|用|把|改|加|还有|如果|要是|能不能|可以|然后呢|为什么|为啥|怎么)
    什么意思 [没不]太?看?(?:懂|明白) 解释 不对 不行 [错短长]了 [简详][单细短洁] [短长]一?点 正式 我试了 呢\??$`,
  /** Asks to reword a text, which may be about anything. */
  rewords: /[改换写]成|文案|标题/,
  triedIt: /我试了|还是不/,

  // Reminders beside work.
  /** A request for a reminder, to the end of its line. */
  reminder: /(?:提醒|叫|喊)我.*/,
  /** A quick first test: every such request holds one of these. */
  mayRemind: /提醒|[叫喊催]|闹钟/,
  /** Such a request where it follows a quotation mark. */
  quotedReminder: /提醒|[叫喊催]我/,
  /** A request with a condition. A supposition is not among the user's own words, but this one still asks. */
  conditionalReminder: NONE,
  /** The space before a request that is joined to a task without a comma. */
  beforeReminder: NONE,
  buildsOne: /(?:写|做|实现|开发)一?个/,
  /** A clause with both of these orders a program. */
  builds: /写|做|实现|开发|加/,
  program: /脚本|程序|机器人|定时|插件|工具|功能|页面/,
  newSubject: /^(?:另外|顺便|对了|还有|哦)/,
}
