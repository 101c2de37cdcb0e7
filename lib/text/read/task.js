/** Tells a piece of work from talk about work. What it misses, the glance or the model's `work` note finds. */
import { anyOf, END, en, everyOf, hits, NEAR as N, START, zh } from './words.js';
const EXTENSIONS = 'tsx?|jsx?|[mc]js|json[lc]?|py|ipynb|java|kt|go|rs|cpp|cc|hpp|cs|rb|php|swift|vue|html?|s?css|sql|sh|ps1|bat|ya?ml|toml|ini|conf|cfg|xml|md|txt|csv|log|lock|env|xlsx?|docx?|pptx?|pdf';
/** Code, logs, paths and commands: work wherever they stand. */
const CODE = new RegExp([
    '```|`[a-z_$./-][^`\\n]{1,80}`',
    String.raw `\b(?:function ?\w{0,40} ?\(|(?:const|let|var|int|val) (?:mut )?\w{1,40}(?:: ?\w{1,20})? ?=|(?:def|fn|func|void) \w{1,60} ?[(<]|class \w{1,40} ?(?:[{(]|:$|extends))`,
    String.raw `\b(?:import [\w{*][^\n]{0,80}(?:from |;| as )|from [\w.]{1,60} import |public (?:static|class)|(?:if|for|while) ?\([^\n]{1,80}\) ?\{)|^import [\w.]{1,60}$|#include ?[<"]|#!/`,
    String.raw `\b(?:select [^\n]{1,120} from \w|insert into \w|update \w{1,40} set |delete from \w|(?:create|alter|drop) table)`,
    String.raw `\b[a-z_]\w{1,40}\.[a-z_]\w{1,40}\(|\b[a-z_]\w{2,40}\((?:\)|["'\d]|\w{1,20}[,.=])|\) ?=> ?[\w{(]|\w (?:===?|!==?|\+=|:=) \w|\w::\w|\{\s{0,8}"\w{1,40}" ?:`,
    String.raw `</(?:div|span|p|a|html|body|script|style|template|li|ul|button|table)>|<(?:div|img|input|\?php|!doctype)\b|\{ ?[a-z-]{3,30}: ?[^\n{}]{1,40};|\w\);$`,
    String.raw `traceback \(most|[a-z](?:error|exception)\b(?<!terror)|\b(?:error|fatal|panic|warning)(?:\[\w{1,8}\]| ts\d{4})?:|npm err|segmentation fault|core dumped|command not found|permission denied|no such file|cannot (?:find module|read propert)|is not (?:defined|a function)|\be(?:noent|acces|perm|connrefused|addrinuse)\b|exit code`,
    String.raw `\w\.(?:${EXTENSIONS})\b|\b[a-z]:\\\w|(?<![\w/])(?:~|\.\.?)/[\w.]{2}|(?<![\w/])/(?:usr|etc|var|home|tmp|opt|bin|api|users|mnt|dev)\b|\b(?:src|lib|tests?|docs|dist|app|packages)/|\b(?:localhost|127\.0\.0\.1)\b|\.(?:gitignore|env|bashrc|zshrc)\b`,
    String.raw `\b(?:git (?:add|commit|push|pull|rebase|merge|status|diff|log|clone|checkout|reset|stash|branch)|(?:npm|pnpm|yarn|pip3?|cargo|brew|apt|apt-get|conda|mvn|uv) (?:i|install|run|add|test|build|update|start|ci)|docker[ -](?:run|build|compose|ps|exec)|go (?:mod|build|test|vet)|kubectl|systemctl|chmod|sudo|mkdir|npx|pytest|(?:ls|rm|grep|curl|ps|tar|ssh|node|python3?) --?[a-z]{1,12})\b|^(?:ls|pwd|make|cd [\w.~/]{1,80})$`,
].join('|'), 'm');
/** Terms that are seldom about anything else. */
const TECHNICAL = everyOf(zh `
    代码 源码 脚本 函[数式] 变量 算法 数据[库集] 数据结构 数组 链表 字符串 指针 递归 正则 编[译程] 报错 接口 [前后]端 服务器
    客户端 命令行 终端 配置文件 单元测试 单测 重构 部署 调试 [线协进]程 并发 异步 死锁 内存泄 缓存 索引 [组插]件 框架 模块
    分支 爬虫 闭包 泛型 哈希 二叉树 快排 (?:快速|冒泡|归并|堆)排序 二分 动态规划 复杂度 微服务 消息队列 分布式 跨域 端口
    域名 虚拟机 注释 返回值 回调 字段 设计模式 神经网络 (?:机器|深度)学习 小程序 导数 矩阵 方程 程式 文件夹 目录 弹窗
    (?:输入|搜索|下拉|复选)框 [导侧][航边]栏 死循环 乱码 [白蓝]屏 堆栈 测试用例 依赖[包项库冲] 红黑树 负载均衡 反向代理 中间件
    操作系统 [主外]键 序列化 鉴权 三次握手 单例 多态 技术栈 梯度 过拟合 微调 透视表 微积分 求导 定理 软体 伺服器 资料库 阵列
    控制台 移动端 响应式 防抖 [传入]参 硬编码 缩进 枚举 常量 定时任务 (?:生产|测试)环境 [建分]表 连接池 (?:构造|装饰|迭代)器
    状态码 请求[头体] 网关 集群 c\+\+ c# c语言`, en `
    bugs?, debug(?:ging)?, code(?:base)?, scripts?, functions?, variables?, regexp?, apis?, div, pdf, sdk, cli,
    \w{0,7}sql(?:ite)?, postgres, redis, mongodb, kafka, nginx, docker(?:file)?, k8s, kubernetes, linux, ubuntu, bash, shell,
    git(?:hub|lab)?, repo(?:sitory)?, commits?, rebase, pr, ci, (?:es)?lint, python, java(?:script)?, typescript, [jt]s,
    node(?:js)?, golang, rust, kotlin, php, react, vue\d?, django, flask, spring ?boot, pandas, numpy, pytorch, webpack,
    vite, p?npm, pip, css, html, json, yaml, xml, csv, https?, tcp, dns, ssh, jwt, async, compiler?, algorithms?,
    databases?, quer(?:y|ies), endpoints?, servers?, (?:back|front)end, deploy(?:ment)?, unit tests?, recursion, arrays?,
    linked list, binary (?:search|tree), threads?, null, undefined, readme, excel, latex, vscode, vim, schema, directory,
    dependenc(?:y|ies), angular, fastapi, tensorflow, ssl, oauth, cors, graphql, grpc, websocket, await, use(?:effect|state),
    hooks?, stack ?trace, mutex, closures?, cuda, cron, memory leak, race condition, caching, migrations?, middleware,
    pagination, (?:side|nav)bar, modal, dropdown, auth, callbacks?, enums?, parser, pull request, flexbox`);
/** Everyday words that are technical once something is to be done to them. */
const MATERIAL = zh `
  文[件档] 项目 仓库 程序 页面 网[页站] 按钮 样式 布局 表[单格] 功能 逻辑 参数 配置 日志 测试 依赖 类型 数据 性能 版本
  权限 登录 路由 请求 循环 方法 模型 公式 改动 错误 异常 警告 构建 容器 系统 工具 命令`;
const MATERIAL_EN = en `
  tests?, files?, build, branch, folder, project, buttons?, page, config, logs?, types?, errors?, warnings?, features?,
  methods?, modules?, packages?, version, components?, fields?, columns?, imports?, header, footer, layout,
  output, helpers?, typos?, toggle, flag, validation, comments?, docs, changes, everywhere`;
const OPERATE = zh `
  实现 修[复改]? 改 优化 重写 [检排审]查 分析 [添增]加 新[增建] 加[个上一] 删[除掉]? 创建 生成 [运执]行 跑 安装 升级 配置
  打开 读取? 列出 查[看找] 合并 提交 回滚 导[出入] 迁移 替换 重命名 拆分 封装 设计 搭建? 开发 写 补`;
const OPERATE_EN = en `
  write, fix, add, create, make, build, run, debug, review, check, update, remove, delete, rename, convert, generate,
  install, deploy, optimi[sz]e, list, find, read, open, commit, use, set up, upgrade, bump, move, split, merge, replace,
  change, revert, show, migrate, extract, clean up, simplify, enable, disable, configure`;
const DOCUMENT = zh `
  文档 报告 [周日月]报 总结 方案 论文 摘要 简历 邮件 合同 文章 作文 [讲言]稿 (?<!朋友圈的?)文案 [大提]纲 纪要 申请 请假条
  通知 ppt [职荐]信 自我介绍 \d{3,5}字`;
/** Technical in company: two of these, or one beside a technical term. */
const LOOSE = everyOf(MATERIAL, MATERIAL_EN, zh `
    实现 优化 排序 去重 匹配 遍历 解析 列表 字典 对象 队列 [这个父子基]类 属性 输[入出] 打印 安装 加载 渲染 居中 分页 格式
    内存 打包 点击 处理 调用 返回 元素 保存 启动 超时 写法 显示 执行 查询 计算`, en `sort, list, string, loop, class, object, index, install, parse, cache, login, app, pod, pending, memory, request, table, go`);
/** Speaks of a person or of liking, as chat does and a query does not. */
const OF_PEOPLE = anyOf(zh `我[是在们也的]?(?:学|做|写|搞)(?!一?个) 我是 [他她] 喜欢 讨厌 [好真太][难玩用看] 学会 工[资作]`, en `im an?, i (?:love|like|work), lets go, to go`);
/** Where an order begins, in each language. */
const PLEASE = `(?:[帮替给]我|帮忙|请你?|麻烦你?|能不能|${START})(?:再|先|顺便|然后|继续|现在)?`;
const PLEASE_EN = '^(?:please |now |then |also |can (?:you|we) |could you |lets )?';
const ASKS = anyOf(zh `
    [帮替给教]我 请(?![假客了]) 麻烦 能不能 怎[么样](?!这么|那么) 咋[写改办弄用做] 为(?:什么|啥|何) 是(?:什么|啥) 什么是 意思
    用法 哪[个里些种] 有没有 讲[讲一下解] 介绍 推荐 对比 (?<!来)看[看下] 一下 [改换转写]成 吗\s?$ \?
    [加补]个 ${PLEASE}(?:[把用给将求]|${OPERATE}(?![了完过得]|到(?![a-z])))`, en `how, why, whats?, is (?:it|there), should i, which, where, explain, i (?:need|want)`, PLEASE_EN + OPERATE_EN);
const BROKEN = anyOf(zh `
    报了?个?错 [不没](?:生效|工作|显示|反应|执行) [跑起连装打动译]不[起来通上开了过] 失败 超时 [崩挂乱]了 闪退 溢出 泄[漏露] 乱码
    白屏 死循环 [有出]个?(?:问题|bug) 不对 [很太好]慢 冲突 卡[住死在] [45]0\d`, en `
    fail(?:s|ed|ing)?, broken, crash(?:es|ed|ing)?, errors?, returns?, throws?, slow,
    (?:not|doesnt|isnt|wont) (?:work|compil|load|start|render|run)\w{0,3}`);
/** A day at work being told, not work being handed over. */
const TELLING = anyOf(zh `
    [今昨][天晚](?!.{0,30}(?:为什么|为啥|怎么|报错|先)) ([改写修调])${N}{1,6}\1[了到得] 一整?[天晚] 一[上下]午 半天 终于 总算
    [下加]班 通宵 熬夜 [好太真很心][累烦困] 紧张 [累烦气困]死 想[死哭吐] 崩溃 哈哈 老板 领导 同事 面试 开心 不想 我的(?:人生|生活)`, en `all (?:day|night), today, finally, tired, my boss, ugh, hate, (?:my|your) life, do you like`);
/** Hands something over, whatever else is told with it. */
const HANDS_OVER = anyOf(zh `[帮教]我(?!想想[晚中早吃]) 帮忙 请问 怎么(?:[写改修配用查弄]|解决|处理|实现|优化|回事) 如何 什么原因 区别 原理 看[看下]这 解释`, en `(?:can|could) you, please, help me, how (?:do|to|can)`);
/** Work without a technical term: an order about a text or a piece of software, or a question about a foreign term. */
const JOBS = anyOf(zh `
    ${PLEASE}(?:翻译|润色|校对|[改扩续]写|概括|总结|起草|求解)(?:一?[下篇份段]|[这成:个]|[以上下][下面])
    [翻译][成为]${N}{0,2}[文语] [英日韩法德][文语]怎么[说写] 这[段篇份]${N}{0,6}(?:翻译|润色|总结) 这道题${N}{0,3}怎么
    ${PLEASE}(?:给${N}{1,6})?(?:[写拟做改列]|整理|生成)(?:一?[下个份篇封版段这]|(?<=我.)(?![了完得到不]))${N}{0,16}${DOCUMENT}
    ${PLEASE}(?:${OPERATE}|看看|看一?下)(?![了完得到不过])${N}{0,10}${MATERIAL}(?!${N}{0,6}(?:累|烦|到|了一))
    ${PLEASE}[把给]${N}{0,14}(?:${MATERIAL}|个类)${N}{0,8}(?:${OPERATE}|[换转调拆])(?![完了好])
    ${PLEASE}(?:写|做|实现|开发|设计)一?个${N}{0,14}(?:游戏|应用|app|软件|界面|demo|[器表类库]${END})
    ${PLEASE}(?:提交|部署|回滚|编译|重构|打包|运行|调试)(?:一下|吧|$) ${PLEASE}解(?:方程|一?下\s?\d)
    ${START}这个(?:项目|仓库|程序|文件)是?(?:怎么(?!样|这么)|如何|[干做](?:嘛|啥|什么))
    (?:怎么|如何)(?:[把将用在]\s?[a-z]{2}|部署|调用|配置|实现(?!${N}{0,2}(?:自由|[梦理]想|财)))
    [帮替]我\s?(?:review|debug|check) [a-z]{2}${N}{0,20}(?:区别|原理|用法|怎么(?:安装|设置|使用)) 用\s?[a-z][a-z+#.]{0,16}\s?(?:实现|写一?个|重写)`, en `
    translate, proofread, summari[sz]e, rewrite, refactor, implement,
    (?:write|draft|edit|polish) (?:me )?(?:an?|my|the|this)${N}{0,24} (?:essay|report|e-?mail|letter|resume|article|summary|program)`, `${PLEASE_EN}${OPERATE_EN}${N}{0,40}${MATERIAL_EN}`);
/** These fail only in software, so with a word for failing they are a report of a fault. */
const RUNS = anyOf(zh `${START}(?:测试|构建|打包|请求) 页面 程序(?!员)`, en `build, tests, app, pipeline`);
const ABOUT_HER = anyOf(zh `^你(?:会|懂|也会|喜欢|平时|学过|是不是|就是|只是|不过是|是个?)(?!怎么)${N}{0,14}[?!。]?$`);
/** A technical word that only says which person, or what their job is like. */
const GOSSIP = anyOf(zh `你们(?:公司|单位|组|部门|那) 小[哥姐] 妹子 男生 女生 大[哥姐佬叔] 那个?人 帅 单身 对象[吗没] 脱发 秃 工资 薪资 挣钱 赚钱`, en `(?:that|the|your|any) (?:\w+ )?(?:guys?|girls?|dude), cute, dating, salary`);
const IDLE_QUESTION = /[吗么嘛不没啊呀][?\s]*$|(.)不\1|多少|^(?:is|are|was|any) /;
export const isGossip = (text) => GOSSIP.test(text) && IDLE_QUESTION.test(text) && !BROKEN.test(text);
const distinct = (pattern, text) => new Set(hits(pattern, text).map(([word]) => word)).size;
export const hasCode = (whole) => CODE.test(whole);
/** `whole` is the folded message; `text` is its ends, without apostrophes. Neither holds links. */
export function isTask(whole, text) {
    if (hasCode(whole))
        return true;
    const handsOver = HANDS_OVER.test(text);
    if (JOBS.test(text) && (handsOver || !TELLING.test(text) || /[:\n]|[替给]我|^[给写]/.test(text)))
        return true;
    if (TELLING.test(text) && !handsOver)
        return false;
    const technical = distinct(TECHNICAL, text);
    if (technical > 0 && handsOver)
        return true;
    if (ABOUT_HER.test(text) || isGossip(text))
        return false;
    const broken = BROKEN.test(text);
    const wanted = broken || ASKS.test(text);
    if ((technical > 0 && wanted) || (broken && RUNS.test(text)))
        return true;
    if (technical + distinct(LOOSE, text) < 2 || OF_PEOPLE.test(text))
        return false;
    // People type to an assistant as to a search box: python 列表去重.
    const clauses = text.split(/[,。!;]+(?!$)/).length;
    return wanted ? clauses <= 2 : technical > 0 && clauses === 1;
}
export const mentionsWork = (text) => hits(TECHNICAL, text).length > 0 || hits(LOOSE, text).length > 0;
