/** The You tab. */
export const profile = {
  title: (name: string) => `${name}知道的你`,
  hint: '都可以不填，没填的不会乱猜。在聊天里说过的会自己记到这里。改错了可以到“记忆”里撤销。',
  name: '怎么称呼你',
  gender: '性别',
  genders: { '': '不填', male: '男', female: '女', other: '其他' },
  birthday: '生日',
  birthdayExample: '月-日，如 03-02',
  met: '你们怎么认识的',

  age: '年龄',
  notMinor: (name: string) => `${name}没有把你当作未成年人。未成年的话，在聊天里说一声，就只会当朋友。`,
  minor: (name: string) => `${name}把你当作未成年人，所以只当朋友。`,
  modelJudged: '模型从这句话判断的',
  youSaid: '因为你说过',
  wordsNotKept: '当时的原话没有留下',
  lift: '弄错了，我已成年',
  liftQuestion: '确认你已满 18 岁？',
  liftYes: '我已满 18 岁',
}
