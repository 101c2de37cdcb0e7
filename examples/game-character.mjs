// A village character with no model: it acts, has moods, remembers the player and learns what they like.
//
//   node examples/game-character.mjs
import { openCompanion } from 'dsh-persona-mianmian/core'

// The game's own clock, so that the character keeps the game's hours. Add `stateDir` to keep it between runs.
let now = Date.parse('2027-05-04T10:00+08:00')
const ferrywoman = await openCompanion({
  persona: { name: '阿苇', role: '渡口撑船的姑娘', tone: '爽快、嗓门大', temper: 0.6, energy: 0.8, play: 0.7 },
  seed: 3,
  now: () => now,
})

async function talk(text) {
  now += 60_000
  console.log(`玩家：${text}\n阿苇：${(await ferrywoman.chat(text)).join(' / ')}`)
}

// The same words get another answer in another mood.
await ferrywoman.feel('玩家送来一条大鱼', 0.9)
console.log(`— 收到一条大鱼，心情 ${ferrywoman.mood}`)
await talk('你好')
await ferrywoman.feel('船桨被水冲走了', -1)
await ferrywoman.feel('还下起了大雨', -0.8)
console.log(`— 丢了船桨，又淋了雨，心情 ${ferrywoman.mood}`)
await talk('你好')

// By the next day the mood has passed, and the memory has not.
await ferrywoman.observe('我在桥头丢了一把铜钥匙', { tags: ['钥匙'], salience: 4 })
now += 24 * 3_600_000
console.log(`— 第二天，心情 ${ferrywoman.mood}`)
await talk('你还记得我的钥匙丢在哪了吗')

// What the player praises comes more often, and growing unlocks more.
const action = await ferrywoman.act()
const before = ferrywoman.status().habits.weights[action]
const after = (await ferrywoman.feedback('praise'))[action]
console.log(`— 夸了她的 ${action}，它的机会从 ${before} 变成 ${after}`)
await ferrywoman.grow()
console.log(`— 长大一点，会的动作：${Object.keys(ferrywoman.status().habits.weights).join('、')}`)

await ferrywoman.close()
