// Mounts the real browser half in the real web app, changed to behave as a host that cannot be run.
//
//   openPage(t, rig, { prepare: (page) => imitatePage(page, 'userChain') })
//
// userChain   as from 0.2.2, the user's row draws a chain of child slots whenever it is drawn. `fillChain()`
//             adds an entry to it, which says 来自别处
// noLog       a host never seen, which gives the chat's rows and the list of chats in some other way
// noRows      a host never seen, whose rows have other keys
const CHANGES = {
  userChain: `(ctx, h) => {
    const [ROWS, BEFORE] = ['conversation.chat.node', 'conversation.chat.user.before']
    const isUsers = ({ options }) => options.key === 'user'
    let added = false
    function add() {
      const stock = ctx.slots.entries(ROWS).find(isUsers)
      if (added || !stock) return
      added = true
      const children = { [BEFORE]: { kind: 'chain', scope: 'session' } }
      ctx.slots.register({ name: ROWS, key: 'user', priority: -1, locale: stock.locale, children }, (props) =>
        h('div', null, props.renderSlotChain(BEFORE, { kind: 'user' }, { fallback: null }), h(stock.component, props)))
      window.fillChain = () => ctx.slots.register({ name: BEFORE, select: ({ kind }) => kind }, () => h('p', null, '来自别处'))
    }
    ctx.slots.subscribe(ROWS, add)
    add()
    return {}
  }`,
  noLog: `(ctx, h) => ({
    register: (options, Ours) => ctx.slots.register(options, ({ useSession, useChat, useSessions, ...props }) => h(Ours, props)),
  })`,
  noRows: `() => ({ entries: () => [] })`,
}

const SHIM = `(change, entry) => window.__ModuleLoader__.load({ ...entry, factory(require) {
  const plugin = entry.factory(require)
  const apply = (ctx) => {
    const bound = ['inject', 'register', 'entries', 'subscribe'].map((name) => [name, (...args) => ctx.slots[name](...args)])
    plugin.apply({
      connection: ctx.connection,
      effect: (start) => ctx.effect(start),
      get: (name) => ctx.get(name),
      slots: { ...Object.fromEntries(bound), ...change(ctx, require('react').createElement) },
    })
  }
  return { ...plugin, apply }
} })`

/** A recent host serves many plugins in one script. */
const OURS = /window\.__ModuleLoader__\.load\((?=\{ id: "dsh-persona-mianmian")/

export function imitatePage(page, change) {
  return page.route(/dsh-persona-mianmian.*client/, async (route) => {
    const response = await route.fetch()
    const load = `window.imitated = '${change}'; (${SHIM})(${CHANGES[change]}, `
    await route.fulfill({ response, body: (await response.text()).replace(OURS, () => load) })
  })
}
