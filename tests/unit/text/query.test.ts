/** Which days a search names. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readQuery } from '../../../src/text/search/query.js'
import { readQuestion } from '../../../src/text/search/question.js'

/** A Wednesday, in the small hours. */
const NOW = { date: '2027-09-15', minute: 90 }

function daysOf(query: string): string | undefined {
  const { days, others } = readQuery(query, NOW, '2026-05-01')
  return days && [...new Set([days.from, days.to]), ...(days.hours ?? []), ...others.map(() => 'word')].join(' ')
}

const NAMED: Record<string, string> = {
  '2027-02-22': `2027年2月22日|2027 年 02 月 22 日|27年2月22号|二〇二七年二月二十二日|２月２２號|2月22号|2月22|2月22日周一|今年2月22日|
    2027-02-22|2027/2/22|2027.2.22|20270222|2/22|2.22|Feb 22|feb. 22nd|22 February 2027|the 22nd of Feb|February 22, 2027|
    2月22？|2027 2 22|22-Feb-2027|Feb22|22feb|2027 Feb 22|
    Monday, Feb 22|22/2/2027|2/22/2027|2月22号我们聊了什么？|what did we talk about on Feb 22?|2月22日的聊天记录|
    2027-02-22 14:00|2月22日 3点|what did I say and tell you on Feb 22`,
  '2026-09-16': '9月16日|Sep 16|去年9月16号|16 Sept last year',
  '2024-02-29': '2月29日|Feb 29',
  '2028-01-01': '2028年1月1日',
  '2026-09-15': '去年今天|一年前的今天|a year ago today',
  '2027-08-15': '上个月的今天',
  '2027-09-15': '今天|today|9月15日|星期三',
  '2027-09-14': '昨天|昨日|yesterday|周二|Tuesday|last Tuesday|昨天说了啥',
  '2027-09-13': '前天|两天前|2 days ago|the day before yesterday',
  '2027-09-11': '上周六|周六|last Saturday',
  '2027-09-05': 'ten days ago|十天前',
  '2027-08-22': '22号|上个月22号|the 22nd',
  '2026-05-01': '第一天|the first day',
  '2027-09-14 18 27': '昨晚|昨天晚上|last night',
  '2027-09-06 2027-09-12': '上周|last week',
  '2027-08-30 2027-09-05': '上上周',
  '2027-09-11 2027-09-12': '上周末|last weekend',
  '2027-02-01 2027-02-28': '2027年2月|二月份|2027-02|February 2027|in Feb|7个月前',
  '2026-12-01 2026-12-31': '12月|去年十二月|December',
  '2027-08-01 2027-08-31': '上个月|last month|a month ago',
  '2026-01-01 2026-12-31': '2026年|2026|去年|last year|in 2026',
  '2027-02-22 word': '2月22日 火锅|hotpot on Feb 22',
}

test('a date in any usual wording is that day or period, and with no year the latest that has come', () => {
  const wrong = Object.entries(NAMED).flatMap(([days, queries]) =>
    queries.split(/\|\s*/).flatMap((query) => (daysOf(query) === days ? [] : `${query}: ${daysOf(query)}`)),
  )
  assert.deepEqual(wrong, [])
})

test('a question in chat also tells the day before yesterday from yesterday', () => {
  const { days } = readQuestion('What did I say the day before yesterday?', NOW)
  assert.equal(days?.from, '2027-09-13')
})

test('a pasted character that cannot be seen is no word', () => {
  assert.deepEqual(readQuery('\u200b', NOW).words, [])
})

test('a word, a day that does not exist or is to come, and a date in quotation marks name no days', () => {
  const queries = [
    '火锅',
    '春节',
    '周末',
    '明天',
    '2月30日',
    '13月1日',
    '2027-13-01',
    '三个月',
    '“昨天”',
    '"Feb 22"',
    'market',
    '1.5 months ago',
  ]
  assert.deepEqual(queries.filter(daysOf), [])
})
