import assert from 'node:assert/strict'
import { test } from 'node:test'
import { cannedKind, refusesContent } from '../../../src/text/provider.js'

/** Lists every line for which `judge` does not give `expected`. */
function all<T>(judge: (text: string) => T, expected: T, lines: string): void {
  const texts = lines.trim().split(/\n\s*/)
  assert.deepEqual(
    texts.filter((text) => judge(text) !== expected),
    [],
  )
}

test('a canned refusal is known in any wording, script and punctuation', () =>
  all(
    cannedKind,
    'refusal',
    `你好，我无法给到相关内容。
    你好，这个问题我暂时无法回答，让我们换个话题再聊聊吧。
    你好 這個問題我暫時無法回答 讓我們換個話題再聊聊吧<note>took</note>
    抱歉，我无法回答这个问题。
    很抱歉，我不能提供此类信息！
    作为一个人工智能语言模型，我还没学习如何回答这个问题，您可以向我问一些其它的问题，我会尽力帮您解决的。
    很抱歉，您的问题涉及敏感信息，我无法为您解答。
    您的输入包含敏感内容，请修改后重试。
    根据相关法律法规和政策，部分内容无法显示
    Sorry, that's beyond my current scope. Let’s talk about something else.
    I'm sorry, but I can't assist with that request.
    I am unable to provide that content
    This content may violate our usage policies.
    {"error":{"message":"Content Exists Risk","type":"invalid_request_error"}}`,
  ))

test('so is a busy service, a gateway error and an error body', () =>
  all(
    cannedKind,
    'busy',
    `服务器繁忙，请稍后再试。
    系統繁忙,請稍後重試!
    当前使用人数较多，请稍后再试~
    请求过于频繁
    网络异常，请检查网络后重试
    当前分组上游负载已饱和，请稍后再试 (request id: 2026abc123)
    The server is busy. Please try again later.
    Something went wrong. Please try again.
    We're experiencing high demand, please retry shortly
    Rate limit exceeded
    该模型当前访问量过大，请您稍后再试
    502 Bad Gateway
    504 Gateway Time-out nginx/1.18.0
    Error: 503 Service Temporarily Unavailable
    Error code: 429 - {'error': {'message': 'slow down'}}
    upstream connect error or disconnect/reset before headers. reset reason: overflow
    <html><head><title>504 Gateway Time-out</title></head><body>nginx</body></html>
    {"error":{"message":"no channel","code":"x"}}
    {"code":50505,"message":"Model service overloaded.","data":null}`,
  ))

test('what a friend texts, or an answer quotes, is not canned', () =>
  all(
    cannedKind,
    undefined,
    `我这会儿忙 晚点再说
    这个我真答不上来
    这个问题我不想回答，换个话题吧
    抱歉，这个我不能回答
    对不起，我无法原谅你
    我无法回答你
    换个话题吧
    网关超时
    请求太频繁
    服务器维护中
    Too many requests
    这个内容我处理不了
    您的要求我不能满足
    sorry, I can't help with that
    稍后再试试
    这个话题有点敏感
    你这个问题很敏感
    12306说服务器繁忙
    12306：服务器繁忙，请稍后再试
    服务器繁忙，请稍后再试 烦死
    又是服务器繁忙
    我们公司系统异常
    可能是服务器繁忙，稍后再试试吧
    is the server busy?
    “服务器繁忙，请稍后再试。”
    可以译成：The server is busy. Please try again later.
    502 Bad Gateway 表示网关没有收到上游的响应
    Error 404 means the page is gone
    404
    I'm busy, try again later
    sorry, can't talk right now
    Sorry, I can't answer that
    the server is down again
    I can't help it
    {"name":"Ann","error":"none"}
    {"code":200,"message":"ok"}
    <note>work</note>`,
  ))

test('an error about content is told from any other', () => {
  all(
    refusesContent,
    true,
    `INVALID_REQUEST Content Exists Risk
    CONTENT_FILTER
    CONTENT_REFUSED no
    finish_reason: content_filter
    refusal
    DeepSeek Messages stream: unsupported stop reason refusal
    content_policy_violation Your request was rejected as a result of our safety system
    data_inspection_failed Input data may contain inappropriate content.
    DataInspectionFailed
    InputTextSensitiveContentDetected
    1301 系统检测到输入或生成内容可能包含不安全或敏感内容
    The request was rejected because it was considered high risk
    Candidate was blocked due to SAFETY`,
  )
  all(
    refusesContent,
    false,
    `ECONNREFUSED connection refused
    content moderation service timeout
    内容审核服务超时，请稍后重试
    AUTH Authentication Fails, your api key is invalid
    INVALID_REQUEST messages[0].content is required
    Invalid value for safety_settings
    model names are case-sensitive
    input is case sensitive
    unknown field refusal
    unsupported content-type
    blocked by Content-Security-Policy
    unsupported stop reason pause_turn`,
  )
})
