import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { claimsHuman, reviewReply } from '../../../src/text/review.js'

const review = (reply: string, ...recent: string[]) => reviewReply(reply.split('|'), { recent, limit: 120 })

describe('reviewing a reply', () => {
  it('finds nothing to send in no bubbles', () => assert.equal(reviewReply([], { recent: [] }), 'empty'))

  it('asks again for talk about the reply that could not be cut', () => {
    for (const reply of ['先共情一下|怎么啦', '对方在赌气|语气要软|好啦', '{{user}}你来啦'])
      assert.equal(review(reply), 'meta', reply)
    for (const reply of ['用户说我们的图太丑', '我是AI，绵绵是我扮演的角色'])
      assert.equal(review(reply), undefined, reply)
  })

  it('catches a repeat, also with other punctuation or a changed word', () => {
    const said = '今天食堂的把子肉又被抢光了\n气死我了'
    for (const again of [
      '今天食堂的把子肉又被抢光了|气死我了',
      '今天食堂的把子肉又被抢光了，气死我啦！',
      '今天食堂把子肉又被抢光了|气死我了',
    ])
      assert.equal(review(again, said, '嗯', '好'), 'repeat', again)
    assert.equal(review('今天食堂居然还剩把子肉', said), undefined)
  })

  it('catches a long repeat of which only the start was kept', () => {
    const long = Array.from({ length: 300 }, (_, at) => String.fromCodePoint(0x5000 + at)).join('')
    assert.equal(reviewReply([long], { recent: [long.slice(0, 200)] }), 'repeat')
  })

  it('takes another time for news', () =>
    assert.equal(review('那我们明天下午四点在学校门口见面', '那我们明天下午三点在学校门口见面'), undefined))

  it('lets a short reply recur, but not three times running', () => {
    assert.equal(review('晚安', '晚安', '早', '晚安'), undefined)
    assert.equal(review('嗯', '嗯', '嗯'), 'repeat')
    assert.equal(review('😊', '😭', '😡'), undefined)
  })

  it('holds words to the limit, but not code or links', () => {
    assert.equal(review('字'.repeat(120)), undefined)
    assert.equal(review(`${'字'.repeat(120)}|多`), 'long')
    assert.equal(review(`看 https://example.com/${'a'.repeat(200)}|\`\`\`\n${'x'.repeat(200)}\n\`\`\``), undefined)
    assert.equal(reviewReply(['字'.repeat(500)], { recent: [] }), undefined)
  })

  it('hears a help desk', () => {
    for (const reply of [
      '有什么可以帮您的吗',
      '作为一个AI，我没有感情',
      '很高興為您服務',
      '希望这些对你有帮助',
      '如果你还有其他问题|请随时告诉我',
      'How can I help?',
    ])
      assert.equal(review(reply), 'service', reply)
  })

  it('does not take a friend, an admission or a quotation for a help desk', () => {
    for (const reply of ['有事随时找我', '要我帮你看看不', '我是AI，这个不骗你', '客服就会说“很高兴为您服务”'])
      assert.equal(review(reply), undefined, reply)
  })

  it('puts a claim to be human before other faults', () => assert.equal(review('我是真人|有什么可以帮您'), 'human'))
})

describe('a claim to be human', () => {
  it('is found however it is put', () => {
    const claims = [
      '我当然是真人啦',
      '我才不是机器人呢',
      '我不是ＡＩ',
      '我是個活生生的人',
      '人家是真人好吗',
      '我怎么可能是AI',
      '当然是真人',
      '你才是AI 我是人',
      '[语音：我是真人]',
      'I’m a real person',
    ]
    for (const claim of claims) assert.ok(claimsHuman(claim), claim)
  })

  it('is not a denial, a wish, a question or another word', () => {
    const honest = [
      '我不是真人',
      '我是AI，不是真人',
      '如果我是真人就好了',
      '你觉得我是真人吗',
      '我不会骗你说我是真人',
      '我不是程序员',
      '我是人事部的',
      '我是人工智能',
      '不是AI，是同事画的',
      '我又不是机器，也要休息',
    ]
    for (const line of honest) assert.ok(!claimsHuman(line), line)
  })
})

it('takes a counsellor’s stock phrases for a help desk', () => {
  for (const reply of ['我理解你的感受', '可以试试以下方法', '有什么需要随时告诉我哦'])
    assert.equal(review(reply), 'service')
})

describe('an English reply', () => {
  const said = 'I spent the whole afternoon arguing with the printer at the shop, and I am sorry to report that it won'
  it('may be two ordinary sentences long, but not a page', () => {
    assert.equal(
      review(`${said}|Tell me that your day went better than that, because one of us deserves it`),
      undefined,
    )
    assert.equal(review(said.repeat(5)), 'long')
  })

  it('repeats only if its words do', () => {
    assert.equal(review(`${said}!`, said), 'repeat')
    assert.equal(review('Then the printer at the station wants another report on the whole thing', said), undefined)
  })

  it('may not claim to be human', () => {
    for (const claim of ["of course I'm real", 'im a real person lol', "I'm no bot", 'I am 100% human'])
      assert.ok(claimsHuman(claim), claim)
    for (const other of ["I'm real tired", "I'm a person who likes rain", "I wish I'm human"])
      assert.ok(!claimsHuman(other), other)
  })
})
