/** The messaging platforms. To add one, write its description, list it here and name it in each language's `phone`. */
import type { PlatformDescription } from './adapter.js'
import { telegram } from './telegram.js'
import { wechat } from './wechat.js'

export type Platform = 'wechat' | 'telegram'

export const PLATFORMS: Readonly<Record<Platform, PlatformDescription>> = { wechat, telegram }

export const PLATFORM_NAMES = Object.keys(PLATFORMS) as Platform[]
