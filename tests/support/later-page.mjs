// Mounts the real browser half in rc.8's web app on the props and services of a later generation.
//
//   openPage(t, rig, { prepare: (page) => imitatePage(page, '0.1.7') })
//
// '0.1.2'   the rows leave `useSession` for `useChat`, and `nodes` is one live object
// '0.1.7'   also: cues are not in `order`, one that opens a turn is a `turn-trigger`, the list of chats has no
//           `current`, and chats are opened through `uiWorkspace`
const SHIM = `(generation, entry) => window.__ModuleLoader__.load({ ...entry, factory(require) {
  const { createElement } = require('react')
  const plugin = entry.factory(require)
  const latest = generation === '0.1.7'
  const once = (make, made = new WeakMap()) => (from) => (made.has(from) || made.set(from, make(from)), made.get(from))

  let live = new Map()
  const nodes = { get: (key) => live.get(key), values: () => [...live.values()].reverse() }
  const logOf = once((chat) => {
    const all = chat.order.map((key) => chat.nodes.get(key))
    const opens = (node, at) => all[at - 1]?.location.turn?.turn !== node.location.turn?.turn
    const rows = all.map((node, at) => latest && node.kind === 'context' && opens(node, at) ? { ...node, kind: 'turn-trigger' } : node)
    live = new Map(rows.map((node) => [node.key, node]))
    return { nodes, order: rows.filter(({ kind }) => !latest || kind !== 'context').map(({ key }) => key) }
  })
  const sessionOf = once(({ chat, ...rest }) => rest)
  const listOf = once(({ current, ...rest }) => (latest ? rest : { ...rest, current }))
  const through = (hook, change) => hook && ((select, same) => hook((all) => select(change(all)), same))
  const changed = (props) => ({
    ...props,
    stock: props,
    useSession: through(props.useSession, sessionOf),
    useChat: through(props.useSession, ({ chat }) => logOf(chat)),
    useSessions: through(props.useSessions, listOf),
  })

  return { ...plugin, apply: (ctx) => plugin.apply({
    connection: ctx.connection,
    effect: (start) => ctx.effect(start),
    get: (name) => !latest ? ctx.get(name)
      : { sessions: {}, uiWorkspace: { openSession: (id) => ctx.get('sessions').open(id) } }[name],
    slots: {
      inject: (name, register) => ctx.slots.inject(name, register),
      register: (options, Ours) => ctx.slots.register(options, (props) => createElement(Ours, changed(props))),
      entries: (name) => ctx.slots.entries(name).map((one) => ({ ...one, component: ({ stock }) => createElement(one.component, stock) })),
    },
  }) }
} })`

export function imitatePage(page, generation) {
  return page.route(/dsh-persona-mianmian.*client/, async (route) => {
    const response = await route.fetch()
    const load = `window.imitated = '${generation}'; (${SHIM})('${generation}', `
    await route.fulfill({
      response,
      body: (await response.text()).replace('window.__ModuleLoader__.load(', () => load),
    })
  })
}
