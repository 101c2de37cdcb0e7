import { test } from 'node:test'
import { neverReadsAs, readsAs } from '../../support/reading.js'

test('code, logs, paths and commands are tasks', () => {
  readsAs('task', [
    '```\nx\n```',
    'const a = [1, 2]',
    'def add(a, b):\r\n    return a + b',
    'Traceback (most recent call last):',
    "TypeError: Cannot read properties of undefined (reading 'map')",
    'SELECT id FROM users WHERE age > 3',
    'src/index.ts 第12行',
    String.raw`C:\Users\me\project`,
    'git rebase -i HEAD~3',
    'npm install 卡住了',
    '{"name": "a"}',
    '<div class="a">',
    `${'今天天气不错。'.repeat(75_000)}console.log(1)${'今天天气不错。'.repeat(75_000)}`,
  ])
})

test('technical questions and requests are tasks', () => {
  readsAs(
    'task',
    `帮我写个快排 | 用Python写一个爬虫 | 寫一個函式把陣列去重 | TCP和UDP有什么区别 | 这个接口为什么返回500 | 解释一下闭包 | docker起不来
    跑一下测试 | 把登录页面的按钮改成蓝色 | 看看这个项目的结构 | 列出当前目录的文件 | 给这个函数加上注释 | 今天线上报错了，帮我看看日志
    React的useEffect为什么执行两次 | 实现一个LRU缓存 | Excel怎么合并两列 | 修一下这个bug | 提交一下 | 什么是机器学习 | 写一个贪吃蛇游戏
    今天部署的时候nginx为什么一直502 | 你会写正则吗？匹配手机号的 | 我想做一个记账小程序，用什么技术栈 | 电脑蓝屏了怎么修 | 写个二分查找
    python 列表去重 | 用Go实现一个限流器 | 怎么把Word转成PDF | 现在加上错误处理 | 我的程序一运行就闪退 | my build is broken
    How do I reverse a linked list? | fix the failing tests | Write a function that parses dates | why is my query so slow | add a dark mode toggle`,
  )
})

test('long-form work is a task', () => {
  readsAs(
    'task',
    `帮我翻译一下这段话 | 把下面这段翻译成英文：你好 | 帮我写一份周报 | 写一篇800字的作文 | 润色一下我的简历 | 总结一下这篇文章
    给老板写一封请假邮件 | 帮我做一个三天的旅行计划表 | 解方程 2x+3=7 | Translate this into French | draft an email to my landlord`,
  )
})

test('talk about one’s job, and everyday favours, are not', () => {
  neverReadsAs(
    'task',
    `今天改bug改到十点好累 | 这bug改得我想死 | 写了一天代码 | 终于把服务器修好了 | 我是写Java的 | 你会写代码吗 | 老板又让我写周报
    帮我想想晚上吃啥 | 推荐部电影 | 帮我挑个礼物 | 明天面试前端，好紧张 | 写论文好烦 | 我在写代码呢 | 改需求改了三遍 | 我同事的代码怎么这么烂
    看这个 https://example.com/a.html?x=1 | 才12.5元 (笑) | 周五(15号)行 | 写作业去了 | 刚提交完代码，准备下班 | I was debugging all day, so tired`,
  )
  readsAs('favour', '帮我想想晚上吃啥 | 推荐部电影 | 明天穿什么好')
})

test('only a plainly personal message is personal', () => {
  readsAs(
    'personal',
    '晚安 | 想你了 | 你吃饭了吗 | 你在干嘛 | 陪我聊会儿 | 今天心情不好 | 今天好累啊 | 下班啦 | I miss you',
  )
  neverReadsAs(
    'personal',
    `继续 | 还是不对 | 好的 | 谢谢 | 为什么 | 你真棒 | 你是不是傻 | 第二个 | 不对，用另一个 | 快点 | 在吗 | 烦死了还是不行 | 这个呢
    标题改成晚安 | 外卖订单那张表也要 | 我试了一下 | 你改了什么 | 早 | 你在干嘛，别动那个文件 | 我喜欢你这个方案 | 吃完饭回来再跑一遍`,
  )
})

test('carrying on is recognised, and is no nudge', () => {
  const messages = '继续 | 繼續吧 | 还是不对 | 還是不行啊 | 再试一次 | 好的，继续 | go on | Still failing'
  readsAs('continue', messages)
  neverReadsAs(['nudge', 'slight', 'insult', 'low'], messages)
})

test('the wording of a task says nothing about her or the user’s mood', () => {
  neverReadsAs(['insult', 'low', 'affection', 'goodbye', 'personal'], '翻译成英文：我很难过，我爱你，晚安，你这个白痴')
})

test('an order to change software is a task, and the same verb in daily life is not', () => {
  readsAs(
    'task',
    `remove the unused helpers | is there a memory leak here | bump the version | split this file in two | why is my build failing
    给我写个demo，用react | 搜索框加个防抖 | 定时任务没执行 | 点击保存没反应 | 这个项目怎么启动 | 解一下 3x+5=20`,
  )
  neverReadsAs(
    'task',
    `clean up your room | split the bill with me | how was the class | when did I go to that pottery class? | 写代码写得我emo了，怎么办 | 你有权限管我吗 | 我家网好卡
    这个方法减肥真的有用吗 | 我想重构一下我的人生 | 帮我写个朋友圈文案`,
  )
})

test('a terse opener about a project is a task', () => {
  readsAs('task', ['这个项目是干嘛的', 'why is the build so slow', '页面样式乱了', '合并到main分支'])
})

test('an everyday word in an instruction does not end work, and news from life does', () => {
  neverReadsAs(
    'personal',
    '再抓一下火锅店的 | 关键词用奶茶 | 心情那一列不要了 | 我去吃饭，你先跑着 | 晚安之前再跑一遍 | how are you handling retries | 你是什么模型',
  )
  readsAs('personal', '我好累 | 外面下雪了 | 你在干啥呢 | 我爷爷去世了 | 被老板骂了，好难受 | how are you doing')
})
