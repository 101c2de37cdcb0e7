/** Chinese for who the user is. */
export const profile = {
  line: (parts: readonly string[]): string => `对方：${parts.join('；')}`,
  name: (name: string): string => `叫“${name}”`,
  noName: '还不知道怎么称呼',
  gender: { male: '男', female: '女', other: '不分男女，别用他或她', unknown: '性别未知，别假定' },
  met: (how: string): string => `怎么认识的：“${how}”`,
  notMet: '怎么认识的别编',
  birthday: (month: number, day: number): string => `生日${month}月${day}日`,
  ask: (them: string): string => `顺口问问怎么称呼${them}`,
  reflection: `"user"：对方亲口、当真说的自己的情况，还不知道的才写（转述、假设、玩笑、别人起的外号不算）：[{"is":"name|gender|birthday|age","value":"称呼|male或female|03-02|岁数","lines":[行号]}]，生日只记公历`,
  birthdayLike: ' 03-02 这样的月和日',
}
