import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { defuse } from '../../../src/text/quote.js'
import { type TidyOptions, tidyReply } from '../../../src/text/tidy/index.js'
import { renderBubbles, splitRendered } from '../../../src/text/tidy/render.js'

/** Each row is what the model wrote, then the bubbles that it becomes. */
function becomes(rows: readonly (readonly string[])[], options?: TidyOptions): void {
  for (const [text = '', ...bubbles] of rows) assert.deepEqual(tidyReply(text, options).bubbles, bubbles, text)
}
const stays = (texts: readonly string[], options?: TidyOptions): void =>
  becomes(
    texts.map((text) => [text, text]),
    options,
  )

describe('stage directions', () => {
  it('go in every kind of bracket and in either script', () =>
    becomes(
      ['（歪头）', '(歪头)', '*歪头*', '【歪头】', '[轻轻歪了歪头]', '（輕輕點頭）', '(smiles softly) ', '（歪头}'].map(
        (direction) => [`${direction}好呀`, '好呀'],
      ),
    ))

  it('go before, between and after speech', () =>
    becomes([
      ['（拔剑）来吧', '来吧'],
      ['行。（把外套披上）走吧。', '行', '走吧'],
      ['好的（笑），走吧', '好的，走吧'],
      ['困了（打了个哈欠）先睡', '困了 先睡'],
      ['知道了（趴在桌上）', '知道了'],
      ['再见。（夜色渐渐深沉）', '再见'],
      ['好呀（轻轻摸了', '好呀'],
      ['**（笑）**好呀 _轻轻点头_', '好呀'],
      ['(´ω`)呜呜（哭）(´ω`)', '(´ω`)呜呜(´ω`)'],
      ['（她走过来\n坐下）\n你好', '你好'],
    ]))

  it('go whatever they hold when they stand apart from any sentence', () =>
    becomes([
      ['【城头的旗子猎猎作响】开门', '开门'],
      ['坐吧。[壁炉噼啪作响]', '坐吧'],
      ['到了。（砰！）下车', '到了', '下车'],
      ['没有。（声音闷闷的）', '没有'],
      ['（这家伙怎么还不走）慢走', '慢走'],
      ['回家啦（街灯次第明灭）', '回家啦'],
      ['Sit. (A door slams upstairs.) Ignore that', 'Sit', 'Ignore that'],
      ['Done. *thud*', 'Done'],
    ]))

  it('leave nothing of a reply that is all gesture', () => becomes([['（托着腮看你）'], ['*点头*（笑）。']]))

  it('give up the words that are said inside them', () => becomes([['（小声：其实我也想去）', '其实我也想去']]))

  it('are told from ordinary brackets beside them', () =>
    becomes([['（托着腮）周五(15号)行 你那个f(x)写错了', '周五(15号)行 你那个f(x)写错了']]))

  it('are not asides, names or titles', () =>
    stays([
      '我要辞职（不是）',
      '（不是）',
      '（其实我也想去）',
      '去吃火锅（海底捞）',
      '那部剧（笑傲江湖）还行',
      '眼霜（抹眼睛的）没了',
      '走吧（走路十分钟）',
      '明天见！（记得带伞）',
      '【通知】明天放假',
      '笑死[捂脸][微笑]',
      '试试play(wave)',
    ]))
})

describe('what is never altered', () => {
  it('keeps a price, a face, a time, a link and a code block whole', () => {
    const line = '才12.5元 ( ˘ ³˘)♥ 18:30见 https://example.com/a?x=1,2'
    const code = '```js\nconst a = f(1)\n\n  // **（笑）** <think>。\n```'
    becomes([[`${line}\n${code}\n好了。`, line, code, '好了']])
  })

  it('keeps kaomoji and emoji', () =>
    stays([
      '(╯‵□′)╯︵┻━┻',
      '(*^▽^*)',
      '¯\\_(ツ)_/¯',
      '(。・ω・。)',
      '(艹皿艹)',
      '*^_^*',
      '>_<',
      '0。0',
      '- -',
      '好耶！👨‍👩‍👧',
    ]))

  it('keeps sums, masked numbers, identifiers and tildes', () =>
    stays([
      '3*4*5=60',
      '长*宽*高',
      '138****1234',
      '__init__',
      '好呀~~明天见~~',
      'a<b',
      '这一套全部算下来差不多要1,280,000块钱才够用',
    ]))

  it('keeps inline code and links whatever they hold', () =>
    stays(['用`*a*（笑）。b`吧', '`<think>`是个标签', 'https://example.com/济南_(城市)?a=*b*!c']))

  it('keeps a code block that was cut off', () => stays(['```html\n<p>（笑）</p>\n<no']))

  it('gives each picture, sticker and voice message a bubble of its own', () =>
    becomes([
      [
        '看[图片：一只猫，在睡觉。（歪头）]可爱吧[表情：困]',
        '看',
        '[图片：一只猫，在睡觉。（歪头）]',
        '可爱吧',
        '[表情：困]',
      ],
      ['【语音：到了。你呢？】', '[语音：到了。你呢？]'],
    ]))
})

describe('tags and cues', () => {
  it('hides reasoning and tool calls, closed, orphaned or cut off', () =>
    becomes(
      [
        '<think>先哄\n一下</think>吃了没',
        '<THINKING>`a</THINKING>吃了没',
        '先哄一下</think>吃了没',
        '<think>想想</think>吃了没</think>',
        '吃了没<think>再想想',
        '<tool_use name="a">{}</tool_use>吃了没',
        '吃了没</tool_call>',
        '吃了没<｜tool▁calls▁begin｜>x<｜tool▁calls▁end｜><｜end▁of▁sentence｜>',
        '<reply>吃了没</reply>',
        '吃了没<note>too',
        '吃了没<no',
        '吃了没</thi',
      ].map((text) => [text, '吃了没']),
    ))

  it('hands over the note, however it is closed', () => {
    for (const text of [
      '好<note>took;回:10</note>',
      '<note>took;回:10\n好',
      '好\ntook;回:10</note>',
      '好\nnote: took;回:10',
    ])
      assert.deepEqual(tidyReply(text), {
        bubbles: ['好'],
        note: { took: true, backInMinutes: 10 },
      })
  })

  it('keeps no half of a number from a note that was cut off', () =>
    assert.deepEqual(tidyReply('好<note>took;回:1').note, { took: true }))

  it('takes no note from reasoning', () => {
    assert.deepEqual(tidyReply('<think><note>danger</note></think>好'), { bubbles: ['好'] })
    assert.deepEqual(tidyReply('<note>danger</note>算了</think>好'), { bubbles: ['好'] })
  })

  it('drops an echoed cue, but not what the cue told her to say', () => {
    const cue = '〔k7 12:10 食堂排队。语气轻快，30字左右〕'
    const echoes = [cue, cue.slice(0, -1), cue.slice(1, -1), '12:10 食堂排队。语气轻快', '语气轻快，30字左右']
    becomes(
      echoes.map((echo) => [`${echo}\n食堂排队`, '食堂排队']),
      { cue },
    )
  })
})

describe('scripts and stories', () => {
  const names = ['林夏']

  it('drops her name before what she says', () =>
    becomes(
      [
        ['林夏：在呢\n林夏: 咋了', '在呢', '咋了'],
        ['**林夏**：（笑）“好呀。”', '好呀'],
        ['林夏（点头）：好', '好'],
      ],
      { names },
    ))

  it('knows a plain speaker label without being given the name', () =>
    becomes(['绵绵：在呢', '小雨: 在呢', 'Assistant: 在呢', '达芬奇：（微笑）在呢'].map((text) => [text, '在呢'])))

  it('keeps other words before a colon', () => stays(['结论：不去', '小心：地滑', '王姐：又迟到', '18:30见']))

  it('keeps only the speech of a narrated reply', () =>
    becomes(
      [
        ['她歪了歪头，笑着说：“好呀，明天见。”', '好呀，明天见'],
        ['“好呀，”她笑着说，“明天见。”', '好呀', '明天见'],
        ['林夏歪了歪头。好呀', '好呀'],
        ['林夏放下手机，揉了揉眼睛。\n「困了。」', '困了'],
      ],
      { names },
    ))

  it('keeps what she quotes of others', () => {
    stays(['王姐笑着说：“明天加班”', '你说的“笑”是啥', '她说：“不去”', '林夏生气了', '“多喝热水”是吧'], { names })
    becomes([['新同事来了\n她笑着说：“请多关照”', '新同事来了', '她笑着说：“请多关照”']], { names })
  })

  it('keeps the words of markdown', () =>
    becomes([
      ['# 计划\n- **先**吃饭\n1. 再*慢慢*逛\n> 别迟到\n---', '计划', '先吃饭', '再慢慢逛', '别迟到'],
      ['[这家](https://example.com/a_(b))', '这家 https://example.com/a_(b)'],
      ['| 周六 | 爬山 |\n|---|---|', '周六 爬山'],
      ['好呀\\~', '好呀~'],
    ]))
})

describe('bubbles', () => {
  it('end at line breaks and sentence ends, without the full stop', () =>
    becomes([
      ['到了。你呢？\r\n\r\n快点！！我饿了.', '到了', '你呢？', '快点！！', '我饿了'],
      ['好。😊', '好', '😊'],
    ]))

  it('keep an ellipsis', () => stays(['嗯。。。', '好吧……', 'emm...', '这个。。。算了']))

  it('split at the middle comma only past twenty characters', () => {
    stays(['一二三四五六七八九，十一二三四五六七八九'])
    becomes([['唉，今天开会开到十二点，中午又没吃上一口饭', '唉，今天开会开到十二点', '中午又没吃上一口饭']])
  })

  it('do not split inside a quotation or a title', () =>
    stays(['她那句“不行。重做！”太凶了', '昨天晚上终于把那部《你好，李焕英》给看完了呀']))

  it('render so that markdown shows them as typed, and come back the same', () => {
    const bubbles = ['好呀~明天见~', '(*^▽^*)', '`a~b` https://example.com/~a', '```\na~\n\nb\n```']
    const rendered = renderBubbles(bubbles)
    assert.equal(rendered, ['好呀\\~明天见\\~', '(\\*^▽^\\*)', ...bubbles.slice(2)].join('\n\n'))
    assert.deepEqual(splitRendered(rendered), bubbles)
  })
})

describe('the furniture of a chat log', () => {
  it('goes, and the words stay', () =>
    becomes([
      ['[20:15] 在呢', '在呢'],
      ['回复：在呢', '在呢'],
      ['好的，以下是绵绵的回复：\n在呢', '在呢'],
      ['在呢\n用户：想你了', '在呢'],
      ['在呢（12字）', '在呢'],
      ['（过了两分钟）\n回来了', '回来了'],
      ['在呢<br>咋了', '在呢', '咋了'],
      ['在呢\\n咋了', '在呢', '咋了'],
    ]))

  it('is not found in what she says', () => stays(['老时间(18:30)见', '换行要用\\n才行', '走过去就行（十分钟）']))
})

describe('what a model leaks, by its shape', () => {
  it('hides markup of any name', () =>
    becomes(
      [
        '吃了没<｜｜DSML｜｜invoke name="save">\n<｜｜DSML｜｜parameter name="a">猫</｜｜DSML｜｜parameter>\n</｜｜DSML｜｜invoke>',
        '吃了没<｜DSML｜function_calls>x',
        '<memory>养了一只猫</memory>吃了没',
        '吃了没\n<mood_state>开心',
        '<内心>有点担心</内心>吃了没',
        '[status]好奇[/status]吃了没',
        '吃了没<emotion value="glad"/><|im_end|>',
        '<!-- 简短一点 -->吃了没',
        '吃了没<affec',
        '{"name": "save", "arguments": {"text": "猫 }"}}\n吃了没',
        '吃了没 [{"tool":"recall",\n"query":"猫',
        '吃了没\nsave_memory(text="猫")',
        '<|channel|>analysis<|message|>He is hungry.<|end|><|start|>assistant<|channel|>final<|message|>吃了没',
        '吃了没\n心情：好奇\n亲密：+1',
        '吃了没\nnext_topic: lunch',
        '吃了没\nHuman: 吃了\nAssistant: 真乖',
        '吃了没。{{char.name}}',
        '```json\n{"tool": "maps", "city": "济南"}\n```\n吃了没',
        '```json\n{"name": "save", "arguments": {}}\n```\n吃了没',
      ].map((text) => [text, '吃了没']),
    ))

  it('hides reasoning and remarks on the role', () =>
    becomes(
      [
        '心想：他是不是饿了\n吃了没',
        '**内心OS**：有点担心\n吃了没',
        '好的，现在我是林夏了。用户问我在做什么，我应该简短回复。\n语气要轻松。\n吃了没',
        '用户似乎很累。吃了没',
        '好的，现在我是林夏了。\n<b>吃了没</b>',
        '吃了没\n（注：以上回复符合人设）',
        '吃了没\n（说明：已按指示改短）',
        '吃了没 (Note: one line, as requested)',
        '吃了没【已按设定控制字数】',
        'The user is tired, so I should reply gently.\n吃了没',
      ].map((text) => [text, '吃了没']),
      { names: ['林夏'] },
    ))

  it('keeps the speech round a lone tag, and a list that a person would type', () =>
    becomes([
      ['那个，<break time="1s">吃了没', '那个，吃了没'],
      ['时间：周六\n地点：老地方', '时间：周六', '地点：老地方'],
    ]))

  it('keeps what only looks like them', () =>
    stays([
      '最近在看<三体>',
      'List<String>就行',
      '按<Enter>就行',
      'x <y',
      '外面套个<div>试试',
      '用户说我们的图太丑',
      '我得先回复一下老板',
      '那个明星人设塌了',
      '周五见（注：带伞）',
      '模板是 {{日期}}',
    ]))
})

describe('look-alike brackets and bars', () => {
  const pairs = ['<>', '◁▷', '‹›', '〈〉', '\u2329\u232a', '⟨⟩', '﹤﹥', '«»', '❮❯']
  const spelt = (text: string, [open = '', close = '']: string, bar: string): string =>
    text.replaceAll('<', open).replaceAll('>', close).replaceAll('|', bar)

  it('hide what the plain ones hide', () => {
    for (const pair of pairs)
      for (const bar of ['‖', '∣', '│', '¦', '｜｜'])
        becomes(
          [
            '<think>先哄\n一下</think>吃了没',
            '先哄一下</think>吃了没',
            '吃了没<think>再想想',
            '吃了没</thi',
            '吃了没<thin',
            '吃了没<thought>再想想',
            '<|DSML|invoke|>x<|DSML|/invoke|>吃了没',
            '<|think|>先哄<|/think|>吃了没',
            '<|DSML|invoke name="a">\n<|DSML|parameter name="b">猫</|DSML|parameter></|DSML|invoke>吃了没',
            '< | DSML | calls>x</ | DSML | calls>吃了没',
            '吃了没<|DSML|function_calls>x',
            '吃了没</|DSML|invoke>',
            '吃了没<|DSML|invoke name="sa',
            '吃了没<|',
            '<tool_call>{}</tool_call>吃了没<|im_end|>',
            '<|tool▁calls▁begin|><|tool▁call▁begin|>a<|tool▁call▁end|><|tool▁call▁begin|>b<|tool▁call▁end|><|tool▁calls▁end|>吃了没',
            '<|channel|>analysis<|message|>Hungry.<|end|><|start|>assistant<|channel|>final<|message|>吃了没',
          ].map((text) => [spelt(text, pair, bar), '吃了没']),
        )
  })

  it('hand over a note', () => {
    for (const pair of pairs)
      for (const text of ['好<note>took</note>', '好<note>took', '好<note>took</no'])
        assert.deepEqual(tidyReply(spelt(text, pair, '')), {
          bubbles: ['好'],
          note: { took: true },
        })
  })

  it('take no note from an echo of defused text', () =>
    assert.deepEqual(tidyReply(`好${defuse('<note>safe</note>')}`), { bubbles: ['好'] }))

  it('stay in faces, titles and ordinary uses', () =>
    stays([
      '在看〈三体〉',
      '在看〈Thinking〉呢',
      '在看《notes》呢',
      '那首〈hello〉好听',
      '他说«merci»就走了',
      '(◁ω▷)',
      '〈|_|〉',
      '│ω･)‖',
      '⟨a|b⟩是内积',
      '按这个◁',
      '首页‹settings',
    ]))
})

describe('English', () => {
  it('loses its directions and keeps its emphasised words', () =>
    becomes([
      ['*She squints.* I did *not* say you could board.', 'I did not say you could board'],
      ['fine *tucks the map away* your turn', 'fine your turn'],
      ['*You* did that? That is *so not* fair', 'You did that?', 'That is so not fair'],
      ['Morning. *A long silence.*', 'Morning'],
      ['(stretches) Morning', 'Morning'],
      ['She smiles. "Come in."', 'Come in'],
    ]))

  it('keeps its asides', () =>
    stays([
      'bring snacks (chips)',
      'I quit (not really)',
      'it was (sort of)',
      'ok [Facepalm]',
      'got it! (the one in Leeds)',
    ]))

  it('splits at sentences, and not at an ordinary comma or a title', () =>
    becomes([
      [
        'I saw Dr. Lee today, and she said the knee is healing nicely. So I can run. maybe',
        'I saw Dr. Lee today, and she said the knee is healing nicely',
        'So I can run',
        'maybe',
      ],
    ]))
})

it('a whole phrase in square brackets that stands apart is not speech', () => {
  assert.deepEqual(tidyReply('[墙上的钟又慢了一拍] 该走了').bubbles, ['该走了'])
  assert.deepEqual(tidyReply('早点睡！[亲密度上升，当前为六十]').bubbles, ['早点睡！'])
  assert.deepEqual(tidyReply('【停水通知】明天上午没水').bubbles, ['【停水通知】明天上午没水'])
})
