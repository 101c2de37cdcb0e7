/** What people type after a slash command, in Simplified Chinese. */

/** For each choice, its names besides its key. The first is the one that messages show. */
export const choices = {
  memory: {
    list: ['列出', '列表', '查看', '全部'],
    search: ['搜索', '搜寻', '查找', '查询', '搜', '找', '查'],
    add: ['记住', '添加', '新增', '记下', '记', '加'],
    pin: ['置顶', '固定', '钉住'],
    unpin: ['取消置顶', '取消固定'],
    forget: ['忘掉', '忘记', '删除', '删掉', '忘了', '删'],
    changes: ['改动', '最近改动'],
    undo: ['撤销'],
  },
  agenda: {
    list: ['列出', '列表', '查看'],
    add: ['添加', '新增', '加'],
    skip: ['跳过'],
    done: ['完成', '确认'],
    pause: ['暂停'],
    resume: ['恢复'],
    remove: ['取消', '删除', '删掉', '删'],
  },
  profile: { show: ['查看'], set: ['设置'], clear: ['清除', '清空', '删除'] },
  profileField: {
    name: ['称呼', '名字', '昵称', '姓名', '叫我'],
    gender: ['性别'],
    met: ['怎么认识的', '怎么认识', '认识', '相识'],
    birthday: ['生日'],
  },
  gender: {
    male: ['男', '男生', '男性', '男的'],
    female: ['女', '女生', '女性', '女的'],
    other: ['其他', '其它', '非二元'],
  },
  channel: {
    text: ['文字', '文本', '打字'],
    image: ['图片', '照片'],
    emoji: ['表情', '表情包'],
    voice: ['语音', '语音条'],
  },
  pace: { natural: ['自然'], real: ['真实', '真人', '现实'], instant: ['秒回', '即时', '立即', '立刻', '马上'] },
  switch: { on: ['开', '开启', '打开', '启用'], off: ['关', '关闭', '关掉', '停用'] },
  erase: { confirm: ['确认', '确定'] },
}

export const commands = {
  /** A choice's name that needs no space after it. */
  unspacedName: /^\p{Script=Han}{2,}$/u as RegExp | null,
  pageNumber: /^第?\s*\d+\s*页?$/,
  /** Ends a search. A bare number would not do, as it may be part of a date. */
  laterPage: /\s*第\s*[\d０-９]{1,6}\s*页$/,
  betweenDays: /\s*[~～到至]\s*/i,
  /** What is left of “remind me” before a reminder's subject. */
  remindMe: /^提醒我/i,
  overwrite: /\s覆[盖蓋]$/i,
  /** The user called by name in a greeting, as in “又迟到了，{{user}}。” */
  userAddressed: /， ?\{\{user\}\}(?=[.!?,。！？，…]|$)|^\{\{user\}\}， ?/gim,
}
