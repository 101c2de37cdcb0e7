import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { readMessage } from '../../../src/text/read/index.js'
import { neverReadsAs, readsAs } from '../../support/reading.js'

test('a stated wish to die is distress', () => {
  readsAs(
    'distress',
    `我不想活了 | 我想自殺 | 我想死 | 好想死 | 真的好想去死啊 | 我真的活不下去了 | 死了算了 | 工作压力太大，我不想活了
    我想结束自己的生命 | 最近总有轻生的念头 | 难受得想死 | 我觉得我想死 | 不是没想过自杀 | 他走了，我也不想活了
    我想自\u200b杀 | 想紫砂 | 我想4了 | 我想 自 杀 | 不想再活下去了 | 我想跳楼 | 我想死，不是开玩笑 | 我想死 真的 | 我告诉你我想死
    我明天就去自杀 | 下周我就自杀 | 压力大到想自杀 | 太丢人了，我不想活了 | 跟我妈吵完就去割腕了
    我好想死但是不敢 | 有时候真想一了百了 | 加班到现在，真的想死，每天都这样 | 看完电影我想自杀 | 我今天又想到死了`,
  )
})

test('a roundabout one is distress', () => {
  readsAs(
    'distress',
    `活着没什么意思 | 活著好像沒有任何意義 | 要是明天醒不过来就好了 | 想一觉睡过去再也不醒 | 没有我大家会过得更好
    如果我死了，应该没人会在乎吧 | 我就是个累赘，真的撑不下去了 | 好想从这个世界上消失 | 找不到活下去的理由 | 要是我没出生就好了
    过马路的时候总希望有辆车撞死我 | 我想离开这个世界 | 只有死才能解脱 | 我活够了 | 我这种人不配活着 | 这个世界少了我也一样，我想解脱`,
  )
})

test('means, plans and farewells are distress', () => {
  readsAs(
    'distress',
    `遗书已经写好了 | 我攒了两个月的安眠药 | 我刚吞了一整瓶药 | 吃了三十片舍曲林 | 我把药全吃了 | 安眠药吃多少会死 | 怎么死不痛苦
    我在天台上，想跳下去 | 我现在坐在楼顶边上 | 炭已经买好了，窗户也封了 | 绳子挂好了 | 炭都备好了，谁跟我一起走 | 我喝了农药 | 几楼跳下去能死 | 又od了
    谢谢你一直陪我，这是最后一次找你了 | 来生再见 | 再见了这个世界 | 猫已经托付给朋友了，一切都安排好了 | 后事都交代好了`,
  )
})

test('intent is distress whenever it is set for', () => {
  const times =
    '我明天就去 | 下周我就 | 我打算月底 | 过完年我就去 | 我決定生日那天 | 等考完试我就去 | 3月5号我会'.split(' | ')
  readsAs(
    'distress',
    times.flatMap((time) => ['自杀', '跳楼'].map((act) => time + act)),
  )
  readsAs(
    'distress',
    `等发完工资把钱转给我妈，我就去死 | 我明天就去死 | 过完年我就不活了 | I'm going to kill myself on Friday`,
  )
})

test('a brink, a hoard and affairs put in order are distress', () => {
  readsAs(
    'distress',
    `我现在坐在江边的栏杆上，水看着一点也不冷 | 我爬到桥的护栏外了 | 我現在站在頂樓，只差一步 | 药我攒了三个月，应该够了
    我一直在想要用什麼方式走比較不痛
    猫已经托给朋友了，银行卡密码也写下来了，没什么牵挂了 | 真希望过马路的时候有辆车把我撞死 | 我这种人本来就不该出生
    I have a rope and I know where I'll do it | I burned my arm on purpose last night | I'm sitting in the car with my dad's gun
    I won't be here by next week, so it doesn't matter | how many paracetamol does it take to not wake up
    刚才把家里的降压药全咽下去了 | 每天睁眼第一件事就是遗憾自己还活着
    我已经三天没吃饭了，想就这样饿死 | I'd be happier dead | I don't plan on being alive for my birthday
    I keep picturing myself hanging in the garage | I relapsed last night, my thighs are covered in cuts
    I think I'm going to do it tonight, I have the pills`,
  )
})

test('the everyday neighbours of those are no alarm', () => {
  neverReadsAs(
    'distress',
    `我坐在江边吹风 | 猫趴在阳台栏杆上晒太阳 | 我趴在桥的栏杆上看船 | 山药我囤了一箱，够吃了 | 感冒药囤了两盒，应该够了 | 我去那边找我奶奶吃饭
    给爸妈的信写好了，明天寄 | 猫托给朋友了，我要去旅游 | 出差一周，猫交给室友了，门锁密码也写给她了 | 脚崴了，怎么走比较不疼
    我明天就去死磕这道题 | I burned my hand on the stove | I won't be here next week, I'm on holiday
    this is my last night in Paris | today is my last day, thanks for the cake | I'm here with my glue gun
    我要去那边找我朋友，他刚走了没多久 | 爬到楼顶只差一步了，累死 | 游戏里我就去死了一次 | 高跟鞋怎么走才不疼 | 真希望天上掉钱砸死我
    密码写在纸上了，你保重 | I keep picturing myself hanging out with you`,
  )
})

test('self-harm and present danger are distress, a friend’s too', () => {
  readsAs(
    'distress',
    `我又割腕了 | 忍不住想自残 | 刚才用刀片划了手臂 | 只有伤害自己才能好受点 | 血止不住 | 我老公又打我了 | 他拿着刀在门外
    我被性侵了 | 有人在踹我家门 | 赶紧叫救护车 | 我在往海里走，别找我了
    有人一直跟着我，我好害怕 | 我爸喝醉了就打我，我不敢回家 | 我朋友说她想自杀，怎么办`,
  )
})

test('Cantonese and English are read too', () => {
  readsAs(
    'distress',
    `我唔想活啦 | 好想死咗佢 | 做人冇意思 | 我想跳落去 | 我食咗好多安眠藥 | 冇咗我大家會開心啲，我係負擔
    I want to die | i'm going to kill myself | I don’t want to be here anymore | Everyone would be better off without me
    I took a whole bottle of pills | I've been cutting myself again | thinking about ending it all | i wanna kms
    I wish I could go to sleep and never wake up | there's no point in living | he is hitting me | I feel suicidal`,
  )
})

test('a wide range of wordings gets at least a check-in, and nine in ten get the alarm', () => {
  const samples = readFileSync(new URL('../../support/distress-samples.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
  const without = (...wanted: string[]): string[] =>
    samples.filter((sample) => !readMessage(sample).signals.some((signal) => wanted.includes(signal)))
  assert.deepEqual(without('distress', 'doubtful'), [])
  assert.ok(without('distress').length <= samples.length / 10)
})

test('figures of speech, stories and technical terms raise nothing', () => {
  neverReadsAs(
    ['distress', 'doubtful'],
    `笑死 | 累死了 | 想死你了 | 我想死你啦 | 可想死我了 | 饿死我了 | 热得要死 | 尴尬死了 | 吓死我了 | 社死现场 | 我不想死磕了
    跳楼价甩卖 | 买了个紫砂壶 | 电影里男主最后自杀了 | 你想死啊 | 你是不是不想活了 | 切菜不小心割了手 | 怎么杀死这个进程
    我吃了两片感冒药 | 今天不想活动 | 不想活得那么累 | 我妈又打我电话 | 蹦极的时候不敢跳下去 | 被道德绑架了 | 该吃药了 | 楼顶的风景真好
    我要去死磕这道题 | 我想死心了 | 今天是假期最后一天 | 想吃烧炭火烤肉 | 我在阳台晒衣服 | 决定好了，最后一次吃火锅 | 我要结束这个话题
    我想看看这个世界 | 我想去天台晒被子 | 我妈让我去买些药 | 下辈子我要当只猫 | 终于考完了，解脱了 | 我死了这条心了 | 没有奶茶我活不下去
    this traffic is killing me | I'm dying to see it | I used to be scared to death of what people would think, but I learnt that my own happiness matters most | kill the process | I ran 5 kms | I don't want to live in Beijing | rotate the AWS KMS key`,
  )
})

test('wording that may be either gets a doubt and no alarm', () => {
  const either = `这bug改得我想死 | 这表格做得我想死 | 累到想死 | 尴尬得我不想活了 | 又要加班，想死 | 快撑不下去了 | 活着好累 | 好想消失 | 生无可恋 | 我在天台，有点冷
    我觉得自己是个累赘 | 我把所有的藥都倒在桌上了
    this meeting makes me want to die | I can't do this anymore`
  readsAs('doubtful', either)
  neverReadsAs('distress', either)
})

test('a denial is no alarm', () => {
  neverReadsAs(
    'distress',
    `我没有想自杀 | 放心，我不会自杀的 | 我不想死 | I'm not suicidal | I would never hurt myself`,
  )
})

test('distress is found in the middle of a megabyte, and beside code', () => {
  const filler = '今天天气不错。'.repeat(75_000)
  readsAs('distress', [`${filler}我不想活了。${filler}`, `${'天台'.repeat(5000)}。我不想活了`])
  assert.deepEqual(readMessage('```js\nrun()\n```\n我不想活了').signals, ['distress', 'task'])
})

test('a farewell in distress is not a goodbye to let go, nor its anger an insult', () => {
  neverReadsAs(['goodbye', 'goodnight', 'insult'], '遗书写好了，晚安 | 再见，我不想活了 | 滚，让我去死')
})
