import assert from 'node:assert/strict'
import { test } from 'node:test'
import { BROWSER_WORDS } from '../../../src/language/browser.js'
import { WORDS } from '../../../src/language/index.js'
import { LANGUAGES } from '../../../src/language/phrase.js'

test('the browser has a face for each sticker that the model is told of', () => {
  for (const language of LANGUAGES)
    assert.deepEqual(BROWSER_WORDS[language].patterns.stickers, WORDS[language].roll.stickers)
})
