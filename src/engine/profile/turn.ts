/** Who the user is, in a turn: what she has been told, and her asking their name. */

import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { wantsName } from './state.js'

/** They may just have said it, in words that nothing has taken yet, so she does not ask. */
const GIVES_NAME = /我叫|我的名字|\bmy name\b/

export const name: Module = {
  isPrivate: true,

  hear: (state, { reading }) =>
    GIVES_NAME.test(reading.text)
      ? { ...state, nameAsks: { ...state.nameAsks, times: state.nameAsks.times || 1 } }
      : state,
  plan: (plan, { state, room }) => ({
    asksName: room.chats && !hasTopic(plan) && wantsName(state.profile, state.nameAsks, state.turn),
  }),
  commit: (state, { plan }) => ({
    ...state,
    nameAsks: { ...state.nameAsks, times: state.nameAsks.times + (plan.asksName ? 1 : 0), pending: plan.asksName },
  }),
  standing({ profile: { name, gender, met, birthday } }, scene) {
    const { who } = WORDS[scene.persona.language].care
    const parts = [
      name ? who.name(quote(name)) : who.noName,
      who.gender[gender ?? 'unknown'],
      met ? who.met(quote(met, 100)) : who.notMet,
      ...(birthday ? [who.birthday(Number(birthday.slice(0, 2)), Number(birthday.slice(3)))] : []),
    ]
    return [who.line(parts)]
  },
  cue: ({ asksName }, _, scene) => [asksName && WORDS[scene.persona.language].care.who.ask(scene.them)],
}
