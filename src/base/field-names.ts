/** Says a shape's error with the field's name in words, for someone who filled in a form and sees no JSON. */
import { fill, inEach, joined, type Phrase } from '../language/phrase.js'
import { type InputError, ShapeError } from './shape.js'

/** Chinese, then English. A field that is not here keeps its own name. */
const NAMES: ReadonlyMap<string, Phrase> = new Map(
  Object.entries({
    name: '名字|name',
    aliases: '别名|aliases',
    description: '简介|description',
    language: '语言|language',
    prose: '人设|character text',
    greeting: '开场白|greeting',
    temper: '脾气|temper',
    energy: '活力|energy',
    play: '玩心|playfulness',
    relationship: '关系|relationship',
    kind: '类型|kind',
    base: '初始好感|starting affection',
    routine: '作息|routine',
    workday: '工作日|workday',
    at: '时间|time',
    start: '时间|time',
    rrule: '重复规则|rule',
    doing: '在做的事|activity',
    life: '生活|life',
    people: '身边的人|people',
    stories: '故事|stories',
    errands: '走开去做的事|errands',
    lore: '背景设定|lore',
    keys: '关键词|keywords',
    content: '内容|content',
    lines: '离线台词|offline lines',
    emotions: '情绪|emotions',
    axes: '情绪轴|axes',
    axis: '情绪轴|axis',
    key: '轴名|key',
    zh: '显示名|display name',
    tag: '感受|feeling',
    tags: '标签|tags',
    polarity: '好坏|polarity',
    value: '平时的值|resting level',
    rate: '自然变化|drift',
    decay: '回落速度|recovery',
    floor: '下限|floor',
    ceil: '上限|ceiling',
    stages: '各阶段的表现|stages',
    rules: '规则|rules',
    pattern: '触发词|words',
    delta: '变化量|change',
    deltas: '变化|changes',
    events: '事件|events',
    links: '联动|links',
    combos: '组合|combinations',
    ratio: '比例|ratio',
    text: '内容|text',
    salience: '重要程度|importance',
    birthday: '生日|birthday',
    gender: '性别|gender',
    quietHours: '免打扰时段|quiet hours',
    timeZone: '角色的时区|character’s time zone',
    userTimeZone: '你的时区|your time zone',
    shiftHours: '作息推后的小时数|shift of the day',
    helpLine: '求助热线|help line',
    cycleLength: '周期天数|cycle length',
    baseShareChance: '分享的概率|chance of sharing',
  }).map(([key, names]) => {
    const [zh = key, en = key] = names.split('|')
    return [key, { zh, en }]
  }),
)

/** `rules[9].pattern` is 规则第 10 条的触发词, or "Rules, no. 10, words". */
export function fieldName(path: string): Phrase {
  const steps = [...path.matchAll(/\[(\d+)\]|([^.[\]]+)/g)].map(([, index, key = ''], position): Phrase => {
    if (index) return fill({ zh: '第 %s 条', en: ', no. %s' }, Number(index) + 1)
    return fill(position === 0 ? { zh: '%s', en: '%s' } : { zh: '的%s', en: ', %s' }, NAMES.get(key) ?? key)
  })
  const { zh, en } = inEach((language) => steps.map((step) => step[language]).join(''))
  return { zh, en: en.charAt(0).toUpperCase() + en.slice(1) }
}

export const inPlainWords = (error: InputError): Phrase =>
  error instanceof ShapeError && error.path ? joined([fieldName(error.path), error.problem], 'colon') : error.phrase
