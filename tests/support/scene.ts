import { localTime } from '../../src/base/time.js'
import { personaDataShape } from '../../src/engine/persona.js'
import type { Scene } from '../../src/engine/scene.js'
import { settingsShape } from '../../src/engine/settings.js'

/** A scene for a neutral persona. `persona` and `settings` are written as they would be in JSON. */
export function sceneAt(time: string | number, { persona = {}, settings = {}, seed = 1 } = {}): Scene {
  const at = new Date(time).getTime()
  const read = settingsShape.parse(settings)
  const data = personaDataShape.parse(persona)
  return {
    persona: {
      ...data,
      id: 'test',
      name: data.name ?? '小测',
      prose: '你是小测。',
    },
    settings: read,
    at,
    ...localTime(at, read.timeZone),
    seed,
    userZone: read.userTimeZone ?? read.timeZone,
    them: data.language === 'en' ? 'they' : '对方',
    userLanguage: read.language ?? data.language,
  }
}
