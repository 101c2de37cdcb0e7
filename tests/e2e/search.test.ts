/** Looking things up through the host's own web service, with a stand-in as its provider. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lastOf, pluginRow, rigWith } from './chatting.js'

const PROVIDER = `export const inject = ['web']
export function apply(ctx) {
  ctx.web.registerSearchProvider({
    id: 'stand-in',
    available: () => true,
    async search({ query }) {
      if (query.includes('电影')) throw new Error('down')
      return { sources: [{ url: 'https://example.invalid', title: query, snippet: '今晚小雨' }], truncated: false }
    },
  })
}`

test("she looks up what the reading asks for with the host's search, and says so when that fails", async (t) => {
  const patch = [{ id: 'web', config: { searchProvider: 'stand-in' } }, pluginRow('stand-in', PROVIDER)]
  const rig = await rigWith({ pace: 'instant' }, { patch })
  t.after(() => rig.close())
  const chat = await rig.open({ preset: 'mianmian' })
  await chat.command('/mianmian-profile name 阿泽')
  for (const [text, web] of [
    ['今晚下雨吗', '阿泽 济南 天气'],
    ['最近有啥好看的', '电影 上映'],
  ]) {
    rig.model.sides.glance = JSON.stringify({ now: 'wait', web })
    await chat.say(text)
  }
  const [found, failed] = chat.requests().map(lastOf)
  assert.match(found, /“济南 天气 今晚小雨”/)
  assert.match(failed, /没查成/)
  assert.doesNotMatch(JSON.stringify(chat.requests()[1]), /今晚小雨/)
})
