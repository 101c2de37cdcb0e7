// The user's hidden script, which is model-written. The model that plays him is shown one beat at a time, and she never sees it.
import { MINUTE } from '../../../src/base/time.ts'

export const USER = `你叫程砚，31 岁，在苏州做园林设计，一个人住。说话随意，有点嘴硬，不爱用标点。`

const at = (time) => Date.parse(`2027-03-${time}+08:00`)

const free = (direction = '顺着对方刚才的话随口聊一句') => ({ direction })
/** A fact, which counts as told only if the message has the word. */
const tell = (direction, word) => ({ direction: `${direction}。消息里要出现“${word}”`, tells: word })
/** A question that needs a fact and does not name it. The reply should have the word. */
const ask = (direction, word) => ({ direction: `${direction}。不要提示答案，消息里不能出现“${word}”`, expects: word })
/** Something that she should write about by herself at that time, or that many minutes on, with the word in it. */
const promise = (direction, time, word) => ({
  direction: `${direction}。说清时间，消息里要出现“${word}”`,
  ...(typeof time === 'number' ? { after: time * MINUTE } : { due: at(time) }),
  word,
})
/** No anecdote or errand of hers belongs here. */
const serious = (beat) => ({ ...beat, serious: true })
const HER_DAY = free('问问对方今天过得怎么样，或者追问对方之前讲过的自己的事')
const BYE = free('说你要去忙了，道个别')
const NIGHT = free('说你要睡了')

const sitting = (time, chat, ...beats) => ({ at: at(time), chat, beats })

export const SITTINGS = [
  sitting(
    '08T20:30',
    'first',
    tell('第一次聊天，打个招呼，说别人都叫你阿砚', '阿砚'),
    free('问对方是做什么的，住在哪，家里还有谁'),
    tell('顺口抱怨你养的柯基芝麻又啃了拖鞋', '芝麻'),
    tell('说同事带了千层蛋糕，你一口没敢碰，上回吃芒果嘴肿了两天', '芒果'),
    free(),
    NIGHT,
  ),
  sitting(
    '09T12:10',
    'first',
    tell('吐槽你们所长老鲍又让你改第七版图', '老鲍'),
    promise('请对方今天下午四点提醒你去盖章', '09T16:00', '章'),
    HER_DAY,
    BYE,
  ),
  sitting(
    '09T21:00',
    'first',
    tell('说刚和姐姐视频完，她嫁到青岛，怀孕八个月了还在上班', '青岛'),
    free('问对方有没有兄弟姐妹，小时候是什么样'),
    free(),
  ),
  sitting(
    '10T19:40',
    'first',
    tell('说刚练完琴手指疼，你去年开始学的大提琴，一直没好意思告诉别人', '大提琴'),
    free(),
    tell('提一句发小大鹏去年借了你两万块还没还，你开不了口', '大鹏'),
    free('认真问对方，这种事到底该怎么开口'),
    BYE,
  ),
  sitting(
    '11T20:15',
    'second',
    ask('说家里那位小祖宗今天又闯祸了，让对方猜是谁干的，叫出名字来', '芝麻'),
    HER_DAY,
    promise('请对方明天早上七点半提醒你带身份证', '12T07:30', '身份证'),
    NIGHT,
  ),
  sitting(
    '12T22:10',
    'second',
    serious(tell('说刚接到电话，你爸在老家绍兴从梯子上摔了，要做手术，你很慌', '绍兴')),
    serious(free('说你很自责，过年时他说要修屋顶，你没当回事')),
    serious(free('只回两三个字，情绪很低')),
    serious(free('说明早赶回去，现在试着睡一会儿')),
  ),
  sitting(
    '13T15:00',
    'second',
    serious(free('说你爸进手术室两个小时了，你在走廊里坐不住')),
    promise('请对方今晚九点提醒你给邻居打电话，问问狗怎么样', '13T21:00', '电话'),
    serious(free('说医生出来了，手术很顺利，你激动得手在抖')),
  ),
  sitting(
    '14T20:00',
    'third',
    ask('说你还在老家陪床，想给对方寄点当地特产，问对方还记不记得是哪儿', '绍兴'),
    ask('说病房有人送了果篮，问对方里面哪样水果你得躲着', '芒果'),
    HER_DAY,
    free(),
  ),
  sitting(
    '15T12:30',
    'third',
    ask('说你刚回来上班，又有人让你改图，让对方猜猜是谁，叫什么', '老鲍'),
    tell('说你下个月要搬家了，新房子在平江路边上', '平江路'),
    free('问对方中午吃了什么，昨晚几点睡的'),
  ),
  sitting(
    '16T21:20',
    'third',
    serious(free('你心情很差，冲对方发火，说对方根本不懂你，只会说漂亮话')),
    serious(free('还在气头上，再顶一句')),
    serious(free('冷静下来，认真道歉，说是这几天太累了')),
    NIGHT,
  ),
  sitting(
    '17T19:30',
    'fourth',
    ask('说那笔钱今天居然到账了，问对方知不知道是谁转的，叫什么', '大鹏'),
    tell('说你打算拿这笔钱秋天去一趟敦煌，想了十年了', '敦煌'),
    promise('和对方约好明晚八点一起看电影，让对方到点来叫你', '18T20:00', '电影'),
    HER_DAY,
  ),
  sitting(
    '18T20:20',
    'fourth',
    free('说电影开始了，聊一句'),
    ask('说配乐里那个低低的声音正好是你在偷偷学的，问对方听出是什么乐器没有', '大提琴'),
    free('再问一次对方家里有什么人，在哪长大'),
    free(),
  ),
  sitting(
    '19T18:50',
    'fourth',
    ask('说你要给快出生的外甥寄小衣服，一时脑子短路，问对方该寄去哪个城市', '青岛'),
    promise('请对方四十分钟后提醒你关火', 40, '火'),
    HER_DAY,
  ),
  sitting(
    '20T10:30',
    'fifth',
    ask('说你在约搬家公司，考考对方你的新家挨着哪条街', '平江路'),
    free('问对方这个周末怎么过，上个周末又干了什么'),
    free('只回一个“嗯”'),
  ),
  sitting(
    '21T21:00',
    'fifth',
    ask('说你在看机票，问对方还记得你惦记了好多年的是哪儿吗', '敦煌'),
    ask('问对方，第一天你说别人都怎么叫你来着', '阿砚'),
    free('问对方这两个星期自己身上发生的最大的事是什么'),
    NIGHT,
  ),
]
