import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isAiNotice } from '../../../src/dsh/turn/bridge.js'
import { WORDS } from '../../../src/language/index.js'

test('in every language a bridge knows the AI notices by how they open', () => {
  for (const { care } of Object.values(WORDS)) {
    const { isAi, longUse, canTextFirst } = care.notices
    assert.deepEqual([isAi('海叔'), longUse('海叔'), canTextFirst('海叔')].map(isAiNotice), [true, true, false])
  }
})
