/** Small chat histories, as other products export them. */
export const THEN = Date.parse('2024-03-05T20:00:00+08:00')

/** Who says what, and how many minutes after the first line. By default each comes a minute after the last. */
export type Row = [who: string, text: string, minute?: number]

const messagesOf = (rows: Row[]) =>
  rows.map(([who, text, minute], place) => ({
    id: place + 1,
    type: 'message',
    date_unixtime: String(THEN / 1000 + 60 * (minute ?? place)),
    from: who,
    from_id: who === '小周' ? 'user1' : `user${who.charCodeAt(0)}`,
    text,
  }))

/** A whole Telegram account of the user 小周, with a chat for each name. */
export const telegram = (chats: Record<string, Row[]>) => ({
  personal_information: { user_id: 1 },
  chats: {
    list: Object.entries(chats).map(([name, rows]) => ({
      name,
      type: 'personal_chat',
      id: name.charCodeAt(0),
      messages: messagesOf(rows),
    })),
  },
})

/** A group that was exported by itself, which does not say who the user is. */
export const telegramGroup = (rows: Row[]) => ({
  name: '爬山群',
  type: 'private_group',
  id: 9,
  messages: messagesOf(rows),
})

export const tavern = (character: string, rows: Row[]): string =>
  [
    { user_name: '小周', character_name: character, chat_metadata: {} },
    ...rows.map(([name, mes, minute], place) => ({
      name,
      is_user: name === '小周',
      send_date: THEN + 60_000 * (minute ?? place),
      mes,
    })),
  ]
    .map((row) => JSON.stringify(row))
    .join('\n')

export const WITH_AJIE: Row[] = [
  ['小周', '我明天去青岛看海'],
  ['阿杰', '带点鱿鱼丝回来'],
  ['小周', '我家的猫叫年糕'],
  ['阿杰', '我对花生过敏'],
]

export const WITH_MUM: Row[] = [
  ['妈妈', '降温了穿秋裤', 600],
  ['小周', '知道啦', 601],
]
