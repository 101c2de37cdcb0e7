/** Operations on the settings that a user may override while a host runs. */
import { oneOf, optional, scalar } from '../../base/shape.js'
import { type Settings, settingsShape } from '../../engine/index.js'
import { REFUSALS } from '../arguments.js'
import { type HomeCaller, writes } from './operation.js'

/** The phone's settings are changed by linking it, so that no token is ever shown. */
const HIDDEN = ['stateDir', 'telegramToken', 'telegramOwner', 'telegramUrl', 'wechatUrl'] as const

export type SettingKey = Exclude<keyof Settings, (typeof HIDDEN)[number]>

const isShown = (key: string): key is SettingKey => !HIDDEN.some((hidden) => hidden === key)
export const SETTING_KEYS = Object.keys(settingsShape.fields).filter(isShown)

const value = scalar(REFUSALS.aSetting, { type: ['string', 'number', 'boolean'] }, (given) =>
  typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean' ? given : undefined,
)

/** With no `value`, the override is removed. */
export const set = writes({ key: oneOf(SETTING_KEYS), value: optional(value) }, (input, { home }: HomeCaller) =>
  home.set({ [input.key]: input.value }),
)
