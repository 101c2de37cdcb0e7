/** Who the user is, in a turn: what they say outright, her asking their name, and the name in her note. */
import { dateText } from '../../../base/time.js'
import { quote } from '../../../text/quote.js'
import { isCrisis } from '../../modules/care/index.js'
import { hearProfile, named, wantsName } from '../../modules/memory/profile.js'
import { joined } from '../../words/frame.js'
import type { Module } from '../module.js'

export const name: Module = {
  hear: (state, { message, reading }) => ({
    ...state,
    profile: hearProfile(state.profile, message.text, reading, state.nameAsks.pending),
  }),
  plan: ({ leave, followUp }, { state, room }) => ({ asksName: room.chats && !leave && !followUp && wantsName(state) }),
  commit: (state, { plan }) => ({
    ...state,
    nameAsks: { times: state.nameAsks.times + (plan.asksName ? 1 : 0), pending: plan.asksName },
  }),
  record: (state, { note, owed }) =>
    note && !isCrisis(owed.signals)
      ? { state: { ...state, profile: named(state.profile, note.name) }, undo: { profile: state.profile } }
      : { state },
  undo: (state, { profile = state.profile }) => ({ ...state, profile }),

  standing({ profile: { name, gender, met, birthday } }) {
    const who = [
      name ? `叫“${quote(name)}”` : '还不知道怎么称呼',
      gender === undefined ? '性别未知，别假定' : { male: '男', female: '女', other: '不分男女，别用他或她' }[gender],
      met ? `怎么认识的：“${quote(met, 100)}”` : '怎么认识的别编',
      birthday && `生日${dateText(`2000-${birthday}`)}`,
    ]
    return [`对方：${joined(who, '；')}`]
  },
  cue: ({ asksName }, _, scene) => [asksName && `顺口问问怎么称呼${scene.them}`],
}
