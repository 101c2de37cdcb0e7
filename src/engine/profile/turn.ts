/** Who the user is, in a turn: what she has been told, and her asking their name. */
import { quote } from '../../text/quote.js'
import { FORMS } from '../memory/forms.js'
import { herWords } from '../scene.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'

/** She asks at their first meeting and, if that brought no name, once more some turns later. */
const ASKS = { most: 2, turnsApart: 12 }

export const profile: Module = {
  isPrivate: true,

  // They may just have said it, in words that nothing has taken yet, so she does not ask.
  hear: (state, { reading }) =>
    FORMS.givesName.test(reading.text)
      ? { ...state, nameAsks: { ...state.nameAsks, times: state.nameAsks.times || 1 } }
      : state,
  plan(plan, { state: { profile, nameAsks, turn }, room }) {
    const mayAsk = nameAsks.times < ASKS.most && turn > nameAsks.times * ASKS.turnsApart
    return { asksName: room.chats && !hasTopic(plan) && profile.name === undefined && mayAsk }
  },
  commit: (state, { plan }) => ({
    ...state,
    nameAsks: { ...state.nameAsks, times: state.nameAsks.times + (plan.asksName ? 1 : 0), pending: plan.asksName },
  }),
  standing({ profile: { name, gender, met, birthday } }, scene) {
    const who = herWords(scene).profile
    const parts = [
      name ? who.name(quote(name)) : who.noName,
      who.gender[gender ?? 'unknown'],
      met ? who.met(quote(met, 100)) : who.notMet,
      ...(birthday ? [who.birthday(Number(birthday.slice(0, 2)), Number(birthday.slice(3)))] : []),
    ]
    return [who.line(parts)]
  },
  cue: ({ asksName }, _, scene) => [asksName && herWords(scene).profile.ask(scene.them)],
}
