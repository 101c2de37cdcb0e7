/** Tells a piece of work from talk about work. It errs towards work, since a missed task gets a chatty half answer. */
import { anyOf, END, en, everyOf, hits, NEAR as N, START, zh } from './words.js'

const EXTENSIONS =
  'tsx?|jsx?|[mc]js|json[lc]?|py|ipynb|java|kt|go|rs|cpp|cc|hpp|cs|rb|php|swift|vue|svelte|html?|s?css|sql|sh|ps1|bat|ya?ml|toml|ini|conf|cfg|xml|md|txt|csv|log|lock|env|xlsx?|docx?|pptx?|pdf|lua|dart|proto|gradle|tex'

/** Code, logs, paths and commands: work wherever they stand. */
const CODE = new RegExp(
  [
    '```|`[a-z_$./-][^`\\n]{1,80}`',
    String.raw`\b(?:function ?\w{0,40} ?\(|(?:const|let|var|int|val) (?:mut )?\w{1,40}(?:: ?\w{1,20})? ?=|(?:def|fn|func|void) \w{1,60} ?[(<]|class \w{1,40} ?(?:[{(]|:$|extends))`,
    String.raw`\b(?:import [\w{*][^\n]{0,80}(?:from |;| as )|from [\w.]{1,60} import |public (?:static|class)|(?:if|for|while) ?\([^\n]{1,80}\) ?\{)|^import [\w.]{1,60}$|#include ?[<"]|#!/`,
    String.raw`\b(?:select [^\n]{1,120} from \w|insert into \w|update \w{1,40} set |delete from \w|(?:create|alter|drop) table)`,
    String.raw`\b[a-z_]\w{1,40}\.[a-z_]\w{1,40}\(|\b[a-z_]\w{2,40}\((?:\)|["'\d]|\w{1,20}[,.=])|\) ?=> ?[\w{(]|\w (?:===?|!==?|\+=|:=) \w|\w::\w|\{\s{0,8}"\w{1,40}" ?:`,
    String.raw`</(?:div|span|p|a|html|body|script|style|template|li|ul|button|table)>|<(?:div|img|input|\?php|!doctype)\b|\{ ?[a-z-]{3,30}: ?[^\n{}]{1,40};|\w\);$`,
    String.raw`traceback \(most|[a-z](?:error|exception)\b(?<!terror)|\b(?:error|fatal|panic|warning)(?:\[\w{1,8}\]| ts\d{4})?:|npm err|segmentation fault|core dumped|command not found|permission denied|no such file|cannot (?:find module|read propert)|is not (?:defined|a function)|\be(?:noent|acces|perm|connrefused|addrinuse)\b|exit code`,
    String.raw`\w\.(?:${EXTENSIONS})\b|\b[a-z]:\\\w|(?<![\w/])(?:~|\.\.?)/[\w.]{2}|(?<![\w/])/(?:usr|etc|var|home|tmp|opt|bin|api|users|mnt|dev)\b|\b(?:src|lib|tests?|docs|dist|app|packages)/|\b(?:localhost|127\.0\.0\.1)\b|\.(?:gitignore|env|bashrc|zshrc)\b`,
    String.raw`\b(?:git (?:add|commit|push|pull|rebase|merge|status|diff|log|clone|checkout|reset|stash|branch)|(?:npm|pnpm|yarn|pip3?|cargo|brew|apt|apt-get|conda|mvn|uv) (?:i|install|run|add|test|build|update|start|ci)|docker[ -](?:run|build|compose|ps|exec)|go (?:mod|build|test|vet)|kubectl|systemctl|chmod|sudo|mkdir|npx|pytest|(?:ls|rm|grep|curl|ps|tar|ssh|node|python3?) --?[a-z]{1,12})\b|^(?:ls|pwd|make|cd [\w.~/]{1,80})$`,
  ].join('|'),
  'm',
)

/** Terms that are seldom about anything else. */
const TECHNICAL = everyOf(
  zh`
    代码 源码 脚本 函数 变量 算法 数据库 数据结构 数组 链表 字符串 指针 递归 正则 编译 报错 堆栈 接口 前端 后端 服务器
    客户端 命令行 终端 配置文件 环境变量 单元测试 单测 测试用例 重构 部署 调试 线程 协程 进程 并发 异步 死锁
    内存泄[漏露] 缓存 索引
    组件 框架 模块 插件 依赖[包项库冲] 分支 爬虫 闭包 泛型 哈希 二叉树 b\+?树 红黑树 快排 (?:快速|冒泡|归并|堆)排序
    二分 动态规划 复杂度 微服务 负载均衡 反向代理 消息队列 分布式 中间件 跨域 端口 域名 虚拟机 操作系统 编程 注释
    返回值 回调 字段 主键 事务隔离 序列化 鉴权 三次握手 设计模式 单例 多态
    神经网络 机器学习 技术栈 小程序 蓝屏 驱动程序 显卡驱动 重装系统 深度学习 梯度 过拟合 损失函数 注意力机制 微调
    数据集 透视表 微积分 积分的 导数 求导 矩阵 特征值 方程 定理 贝叶斯 程式 软体 伺服器 资料库 函式 阵列 回圈 文件夹
    打包体积 版本号 超时时间 弹窗 输入框 搜索框 下拉框 复选框 导航栏 侧边栏 滚动条 控制台 移动端 响应式 懒加载 防抖 传参
    入参 空指针 登录[页态] 硬编码 缩进 枚举 常量 覆盖率 定时任务 公共方法 生产环境 测试环境 发版 热更新 软链接 子查询 外键
    [建分]表 连接池 死循环 白屏 乱码 抛出?异常 类型定义 构造器 装饰器 迭代器 状态码 请求[头体] 埋点 灰度 网关 集群 证书过期
    根?目录 代码?仓库 源文件 c\+\+ c# c语言 \.net`,
  en`
    bugs?(?! (?:bite|spray)), debug(?:ging)?, code(?:base)?, scripts?, functions?, variables?, regexp?, apis?,
    restful, div, localstorage, pdf, (?:for|while|infinite|my) loop, sdk, cli, sql, mysql, postgres(?:ql)?, sqlite,
    redis, mongodb, kafka, nginx, docker(?:file)?, k8s, kubernetes, linux, ubuntu, bash, shell, powershell,
    git(?:hub|lab)?, repo(?:sitory)?, commits?, rebase, pr, ci, lint(?:er)?, eslint, python, java, javascript,
    typescript, js, ts, node(?:js)?, golang, rust, kotlin, php, react, vue\d?, angular, django, flask, fastapi,
    spring(?: ?boot), pandas, numpy,
    pytorch, tensorflow, webpack, vite, npm, pnpm, pip, css, html, json, yaml, xml, csv, https?, tcp, udp, dns, ssh,
    ssl, jwt, oauth, cors, graphql, grpc, websocket, async, await, use(?:effect|state|memo), hooks?, compiler?,
    algorithms?, databases?, quer(?:y|ies),
    endpoints?, servers?, backend, frontend, deploy(?:ment)?, refactor, unit tests?, stack ?trace, recursion, arrays?,
    linked list, binary (?:search|tree), mutex, threads?, closures?, null, undefined, readme, excel, vlookup, latex,
    matlab, vscode, vim, cuda, leetcode, transformer, cron, schema, directory, memory leak, race condition, try catch,
    logger, jest, caching, migrations?,
    middleware, changelog, pagination, sidebar, navbar, modal, dropdown, tooltip, checkbox, auth, callbacks?,
    enums?, parser, stdout, stderr, env vars?, pull request, webhooks?, lockfile, monorepo, flexbox, z-index, dependenc(?:y|ies)`,
)
/** Everyday words that are technical once something is to be done to them. */
const MATERIAL = zh`
  文件 文档 项目 仓库 程序 页面 网页 网站 按钮 样式 布局 表单 表格 图表 功能 逻辑 参数 配置 日志 测试 依赖 类型 数据
  性能 版本 权限 登录 注册 路由 请求 循环 方法 模型 公式 改动 错误 异常 警告 构建 镜像 容器 架构 需求 系统 工具 命令`
const OPERATE = zh`
  实现 修复 修改? 改 优化 重写 检查 排查 审查 分析 添加 新增 增加 加[个上一] 删[除掉]? 移除 新建 创建 生成 运行 执行
  跑 安装 升级 配置 打开 读取? 列出 查看 查找 搜索 合并 提交 回滚 导[出入] 迁移 替换 重命名 拆分 封装 设计 搭建? 开发
  写 补`
const DOCUMENT = zh`
  文档 报告 周报 日报 月报 总结 方案 论文 摘要 综述 简历 邮件 合同 协议 文章 作文 [演讲发言闻]稿 致辞 (?<!朋友圈的?)文案 大纲 提纲
  纪要 计划书 策划 说明书? 申请书? 请假条 检讨 通知 公告 教案 ppt [辞离]职信 [求推]..?信 自我介绍 教程 述职 \d{3,5}字`

/** Technical in company: two of these, or one beside a technical term. */
const LOOSE = everyOf(
  MATERIAL,
  zh`
    实现 优化 设计 排序 去重 匹配 遍历 解析 转换 列表 字典 对象 继承 队列 节点 [这个父子基]类 属性 输[入出] 打印 上传
    下载 安装 加载 渲染 居中 分页 搜索 校验 验证 加密 压缩 格式 编码 内存 磁盘 网络 协议 订单 限流 秒杀 处理 调用 返回
    元素 点击 保存 跳转 刷新 启动 升级 回退 线上 本地 超时 写法 任务 显示 执行 查询 存储 同步 素数 质数 概率 统计 计算 利率 服务(?![员人态])`,
  en`
    build, tests?, files?, header, footer, button, page, layout, sticky, sort, list, dicts?, string, loop, class,
    method, object, key, index, type, let, var, const, import, export, install, config, parse, render, cache, token,
    login, app, pod, pending, memory, request, response,
    table, column, branch, merge, package, library, go, hello world, difference between`,
)
const FOREIGN_HOW_TO = anyOf(
  zh`(?:怎么|如何|怎样)(?:把|将|给|让|从)\s?[a-z]{3} [a-z]{2}\s?[和与跟]\s?[a-z]${N}{0,20}区别`,
)
/** Speaks of a person or of liking, as chat does and a query does not. */
const OF_PEOPLE = anyOf(
  zh`我[是在们也的]?(?:学|做|写|搞)(?!一?个) 我是 [他她] 喜欢 讨厌 [好真太][难玩用看] 学会 工资 工作`,
  en`im an?, i (?:love|like|work), lets go, to go`,
)

const ASKS = anyOf(
  zh`
    [帮替给教]我 帮忙 请(?![假客了]) 麻烦 能不能 可不可以 能否 怎么(?!这么|那么) 怎样 如何 咋[写改办弄用做配] 为什么
    为啥 为何 是什么 什么是 是啥 什么(?:意思|原因|问题) 啥意思 区别 原理 用法 哪[个里些种] 有没有 会不会有 是否 解释
    讲[讲一下解] 介绍 说说 举个 推荐 对比
    (?<!来)看[看下] 看一[下眼] 查[查下一] 一下
    ${START}(?:再|先|然后|顺便|现在|继续|接着)?(?:把|用|给|将|${OPERATE}(?![了完过得到])) [改换转写]成 吗\s?$ \?`,
  en`
    how, why, what, whats, is it, should i, which, where, can you, could you, please, help, explain, show me, i need,
    i want`,
  `^(?:now |then |also )?${en`
    write, fix, add, create, make, build, run, implement, refactor, debug, review, check, update, remove, delete,
    rename, convert, generate, install, deploy, optimi[sz]e, list, find, read, open, commit, use, set up, upgrade,
    downgrade, bump, migrate, port, move, split, merge, extract, replace, change, switch, undo, revert, clean up,
    simplify, speed up, document, describe, search, grep, look, show, print, test, drop, enable, disable, handle,
    configure, format, sort, wrap, can we, lets, is there, does`}`,
)
const BROKEN = anyOf(
  zh`
    报错 报了?个?错 不生效 没生效 不工作 [跑起连装打]不[起来通上开了] 启动不了 编译不 失败 超时 崩了 挂了 闪退 溢出
    泄[漏露] 乱码 白屏 死循环 [有出]个?(?:问题|bug) 不对 [很太好]慢 冲突 转圈 卡[住死在] 没反应 不显示 失效 返回了?
    [45]0\d 太大了 没执行 错位 [很好]卡 点不[了动] 不起作用`,
  en`
    fail(?:s|ed|ing)?, broken, crash(?:es|ed|ing)?, errors?,
    (?:not|doesnt|isnt|wont) (?:work|compil|load|start|open|clos|render|run)\w{0,3}, returns?, throws?, slow, times? out,
    hangs?, freezes, flickers?, prints?`,
)
/** A day at work being told, not work being handed over. */
const TELLING = anyOf(
  zh`
    [今昨][天晚](?!.{0,30}(?:为什么|为啥|怎么|报错|先)) ([改写修调])${N}{1,6}\1[了到得] 一整?[天晚] 一[上下]午 半天
    到(?:半夜|凌晨|现在|[\d十一二两]{1,2}点) 终于 总算 下班 加班 通宵 熬夜 [好太真很心][累烦困] 紧张 [累烦气困]死
    想[死哭吐] 头[秃疼大] 崩溃 哈哈 老板 领导 同事 面试 开心 不想 我的(?:人生|生活|感情)`,
  en`all (?:day|night), today, finally, tired, exhausted, my boss, ugh, hate, emo, my life, your life, do you (?:like|know how)`,
)
/** Hands something over, whatever else is told with it. */
const HANDS_OVER = anyOf(
  zh`
    [帮教]我(?!想想[晚中早吃]) 帮忙 请问 怎么(?:写|改|修|解决|处理|实现|配|用|查|排查|优化|弄|回事) 如何 什么原因 区别
    原理 看[看下]这 解释`,
  en`can you, could you, please, help me, how (?:do|to|can)`,
)

/** An order to change a piece of software. The nouns have other uses, but not after these verbs. */
const ORDER = `^(?:please |now |then |also |can (?:you|we) |could you |lets )?${en`
    fix, run, add, create, update, remove, delete, rename, install, revert, merge, open, read, list, check, solve, make,
    upgrade, downgrade, bump, migrate, port, move, split, extract, replace, change, switch, undo, clean up, simplify,
    speed up, document, grep, drop, enable, disable, configure, format, sort, wrap, get rid of, show me, find where`}${N}{0,40}${en`
    tests?, files?, build, branch, folder, project, buttons?, page, config, logs?, types?, errors?, warnings?, features?,
    methods?, modules?, packages?, version, changes?, equation, typos?, toggle, components?, option, flag, fields?,
    columns?, support, validation, comments?, docs, imports?, helpers?, header, footer, layout, output, everywhere`}`

/** Work without a technical term. */
const JOBS = anyOf(
  zh`
    (?:[帮替给]我|帮忙|请|麻烦你?|能不能|${START})(?:再|先)?(?:翻译|润色|校对|改写|扩写|续写|缩写|概括|总结|归纳|提炼|起草|撰写|排版|推导|求解)(?:一?下|这|以下|下面|上面|成|:|一[篇份段]|个)
    (?:翻译?|译)[成为到]${N}{0,2}[文语] [中英日]译[中英日] 用?[英日韩法德][文语]怎么[说写]
    (?:这[段篇份]|以下|下面)${N}{0,10}(?:翻译|润色|校对|总结|改[写得成]|概括|语法)
    [帮替]我\s?(?:review|debug|check|算一?[下算][^\d]{0,12}\d|查${N}{0,8}(?:构建|资料|文献)) ${START}[求解]一?下?\s?(?:\d|[a-z][-+^=])
    把${N}{0,6}个类 给${N}{0,4}${MATERIAL}(?:加|添|增) (?:[解做算]|讲讲?)一?下?这道${N}{0,4}题
    (?:概括|总结|翻译|润色)${N}{0,3}(?:下面|以下|上面) 看${N}{0,2}这${N}{0,2}(?:错误|异常|警告|日志|文件|项目|配置)
    这一?行${N}{0,4}(?:干什么|干嘛|意思|作用) 这道题${N}{0,3}(?:怎么|如何) ${START}(?:求证|证明:|解方程|计算\s?[\d(:])
    (?:[帮替给]我|帮忙|请你?|麻烦你?|能不能|${START})(?:再|先)?(?:写|拟|做|改|整理|生成|列|出|制定|起草)(?![了完得到不])(?:一?[下个份篇封版段]|改|这)${N}{0,16}${DOCUMENT}
    [帮替]我(?:写|改|做|整理)${N}{0,6}${DOCUMENT} ${DOCUMENT}${N}{0,4}(?:怎么写|帮我[改写看])
    (?:[帮替给]我|帮忙|请你?|麻烦你?|${START})(?:再|先|顺便|然后|继续|现在|接着)?${OPERATE}(?![了完得到不过])${N}{0,10}${MATERIAL}(?!${N}{0,6}(?:累|烦|到|了一))
    ${START}(?:帮我|请|再|先)?把${N}{0,14}${MATERIAL}${N}{0,8}(?:${OPERATE}|换|转|调)(?![完了好])
    这个(?:项目|程序|服务|警告|异常)${N}{0,2}(?:怎么|如何)(?:启动|运行|跑|消|去掉) ${START}给?${N}{0,6}${MATERIAL}加个
    看(?:看|一?下)${N}{0,6}(?:项目|仓库|文件|日志|配置|改动|数据)
    (?:[帮替给]我|帮忙|请你?|${START})(?:写|做|实现|开发|搭建?|设计)一?[个款套]${N}{0,14}(?:游戏|应用|app|软件|网[站页]|工具|系统|平台|界面|[器表类库]${END}|demo)
    (?:${START}|[帮替]我)给${N}{1,6}写一?[份篇封个]${N}{0,8}${DOCUMENT} (?:${START}|[帮替给]我)写一?[篇份]
    用\s?[a-z][a-z+#.]{0,16}\s?(?:实现|写一?个|开发|重写)
    (?:列|找|搜)一?下${N}{0,4}(?:todo|哪里用到)
    [a-z]{2}${N}{0,10}(?:(?:怎么|如何|怎样)${N}{0,4}(?:配置|安装|部署|实现|调用|设置|使用|导[入出]|连接|升级|卸载)|原理|报错|的用法)
    (?:怎么|如何|怎样)(?:用|在|配置|安装|部署|实现|调用|卸载)\s?[a-z]{2}
    (?:如何|怎么|怎样)(?:实现|部署|调用|配置)(?!${N}{0,2}(?:自由|梦想|理想|愿望|财))
    (?:测试|构建|打包|编译|安装|请求|登录|页面|程序|服务|容器)${N}{0,5}(?:转圈|闪退|崩溃|报错|不通过|跑不|起不来|白屏|超时)
    ${START}(?:测试|构建|打包)${N}{0,2}(?:失败|挂了|没过) (?:合并|合|推送?|切换?)[到回]${N}{0,8}分支
    ${START}这个(?:项目|仓库|程序|文件)是?(?:干嘛|干什么|干啥|做什么)用?的 (?:页面|样式|布局)${N}{0,2}[乱崩]了
    ${START}(?:提交|部署|回滚|编译|重构|打包|运行|调试)(?:一下|吧|$)`,
  en`
    (?:build|tests?|app|pipeline) (?:(?:is|are|keeps?) )?(?:broken|failing|crashing|crashes), why (?:is|are|does|do) the (?:build|tests)\b,
    translate, proofread, summari[sz]e,
    paraphrase, rewrite, refactor, implement,
    (?:write|draft|edit|polish|outline|review|prepare) (?:me )?(?:an?|my|the|this)${N}{0,24} (?:essay|report|e-?mail|letter|document|proposal|resume|cv|article|summary|paper|post|speech|plan|program|class)`,
  ORDER,
)

const ABOUT_HER = anyOf(zh`^你(?:会|懂|也会|喜欢|平时|学过|是不是|就是|只是|不过是|是个?)(?!怎么)${N}{0,14}[?!。]?$`)
/** A technical word that only says which person, or what their job is like. */
const GOSSIP = anyOf(
  zh`你们(?:公司|单位|组|部门|那) 小[哥姐] 妹子 男生 女生 大[哥姐佬叔] 那个?人 帅 单身 对象[吗没] 脱发 秃 工资 薪资 挣钱 赚钱`,
  en`(?:that|the|your|any) (?:\w+ )?(?:guys?|girls?|dude), cute, dating, salary`,
)
const IDLE_QUESTION = /[吗么嘛不没啊呀][?\s]*$|(.)不\1|多少|^(?:is|are|was|any) /

export const isGossip = (text: string): boolean => GOSSIP.test(text) && IDLE_QUESTION.test(text) && !BROKEN.test(text)

const distinct = (pattern: RegExp, text: string): number => new Set(hits(pattern, text).map(([word]) => word)).size

export const hasCode = (whole: string): boolean => CODE.test(whole)

/** `whole` is the folded message; `text` is its ends, without apostrophes. Neither holds links. */
export function isTask(whole: string, text: string): boolean {
  if (hasCode(whole)) return true
  const handsOver = HANDS_OVER.test(text)
  if (JOBS.test(text) && (handsOver || !TELLING.test(text) || /[:\n]|[替给]我|^[给写]/.test(text))) return true
  if (TELLING.test(text) && !handsOver) return false
  const technical = distinct(TECHNICAL, text)
  if (technical > 0 && handsOver) return true
  if (ABOUT_HER.test(text) || isGossip(text)) return false
  const wanted = ASKS.test(text) || BROKEN.test(text)
  if (technical > 0 && wanted) return true
  // A foreign term or a file format in a how-to question is seldom small talk.
  if (FOREIGN_HOW_TO.test(text)) return true
  if (technical + distinct(LOOSE, text) < 2 || OF_PEOPLE.test(text)) return false
  // People type to an assistant as to a search box: python 列表去重.
  const clauses = text.split(/[,。!;]+(?!$)/).length
  return wanted ? clauses <= 2 : technical > 0 && clauses === 1
}

export const mentionsWork = (text: string): boolean => hits(TECHNICAL, text).length > 0 || hits(LOOSE, text).length > 0
