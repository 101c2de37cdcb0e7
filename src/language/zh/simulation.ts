/** What the simulated users say. Model-written, and fit for any persona. `|` or a new line separates the choices. */

export const simulation = {
  /** The user, in the name of a stage of affection. */
  you: '你',
  /** `{food}` in a line is any one of these. */
  fillers: {
    food: '牛肉面|麻辣烫|饺子|黄焖鸡|酸菜鱼|煎饼|螺蛳粉|烤红薯|小笼包|咖喱饭|凉皮|火锅|寿司|馄饨|炸鸡|煲仔饭',
    taste: '香菜|苦瓜|榴莲|肥肉|芹菜|生姜|羊肉|折耳根',
    person: '同事|室友|我妈|我爸|我姐|表弟|组长|老同学|房东|邻居|发小|客户',
    place: '图书馆|超市|公园|健身房|花市|江边|书店|夜市|博物馆|电影院|理发店|游泳馆',
    thing: '耳机|雨伞|键盘|台灯|水杯|跑鞋|围巾|自行车|背包|电饭锅|盆栽|相机',
    hobby: '羽毛球|拼图|吉他|钓鱼|烘焙|爬山|画画|下棋|摄影|骑车',
    event: '面试|体检|考试|答辩|搬家|出差|开会|看牙',
    day: '明天|后天|周五|下周二|周六|明天下午',
  },
  /** After ` # ` stands the mood that a model's reading would find. */
  lines: {
    hello: '在吗|嗨|我来了|在干嘛|忙不忙|你在做什么呢|今天过得怎么样|你吃饭了吗|哈喽|你那边天气怎么样',
    morning: '早|早上好|早安|早呀 刚起|起床了吗|早 今天差点睡过头',
    sharing: `我刚吃了{food}|今天中午吃的{food}，有点咸|我今天去了趟{place}，人特别多|刚才在{place}碰见{person}了
      我新买了个{thing}|我的{thing}今天找不到了|今天跟{person}聊了好久|我最近在学{hobby}
      今天开了一下午的会|我刚到家|今天路上堵了四十分钟|我刚把屋子收拾了一遍|今天下雨，我鞋全湿了
      {person}给我寄了个{thing}|我昨晚梦见自己在{place}迷路了|我自己试着做了{food}
      今天{person}带我去{place}了|我刚跑完步回来|楼下新开了家卖{food}的`,
    fact: `我不吃{taste}|我最喜欢吃{food}|{day}我要{event}|我{day}去{place}|记住我周末一般去{place}|我喜欢{hobby}
      {day}{person}来找我|我{day}有个{event}，有点紧张`,
    joy: `今天被{person}夸了，好开心 # happy|我今天{event}特别顺利，太高兴了 # happy|今天发奖金了，开心
      我的{thing}终于找到了，太好了|今天{hobby}有进步，我好高兴`,
    low: `今天好累|跟{person}吵了一架，心里难受 # low|最近压力好大|有点想家了 # low
      今天挨批了，不开心|昨晚又失眠了，好烦|{event}搞砸了，有点难过 # low`,
    small: `哈哈哈|是啊|真的假的|后来呢|那还挺好|我也觉得|确实|有道理|嗯嗯|好|然后呢|笑死|原来是这样|那可不|下次我也试试
      你喜欢{food}吗|你去过{place}吗|你觉得{hobby}难不难|你周末一般干什么|你今天忙吗|帮我想想晚上吃啥
      你还记得我不吃什么吗|我上次说要去哪来着|你最近有什么新鲜事`,
    warm: `你真好|跟你聊天真舒服|谢谢你听我说这些|你好厉害 # praise|记得按时吃饭|别太累了，早点休息 # caring|多穿点，别着凉
      你说得真有意思|谢谢|有你在真好`,
    fond: '想你了|好想你啊|最喜欢你了|抱抱|你会一直陪着我吧|你想我了没|我一天都在等你消息|你最好了',
    nudge: '在吗|人呢|？？|怎么不回我|在不在|理理我|说话呀|喂',
    doubt: '你是不是嫌我烦了|你在跟谁聊天|你到底在干嘛|你是不是不想理我',
    curt: '哦|嗯|行吧|快点|说重点|所以呢|就这？|别老反问|别说这些|知道了',
    slight: '关你什么事|懒得理你|无聊|随便你|没兴趣|少废话|谁问你了 # slight|你说的都没用 # slight',
    insult: '你真烦|闭嘴吧你|你有病吧|滚|你就是个废物 # insult|你怎么这么蠢|讨厌你|看见你就烦 # insult',
    apology: '对不起，之前是我不好|抱歉，我不该那样说你 # apology|我错了，别生气了|对不起，那天我说话太重了',
    back: '好久没来了|最近太忙了，都没顾上找你|我回来了|好久不见，你还好吗',
    bye: '我先去忙了|回头聊|先不说了，拜拜|我出门了，晚点聊',
    night: '晚安|我睡了，晚安|困了，明天聊|晚安，好梦',
  },
  /** The great days of a user's life, in order. They ask her to remember each. */
  milestones: ['拿到了驾照', '领养了橘猫年糕', '升职了', '跑完了第一场马拉松', '买了自己的房子'],
  tellMilestone: (fact: string) => `我今天${fact}，第一个告诉你，你可得记着`,
}
