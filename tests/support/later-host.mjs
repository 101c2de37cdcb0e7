// A plugin that makes the host behave as one later than 0.2.1 does, in one way at a time. The file named in its config holds
// the name of the way that is in force. It also adds a global tool, as other plugins do.
import { readFileSync } from 'node:fs'

export const inject = ['tools', 'agents', 'sessionQuery', 'commands']

const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }

/** Each changes the chat's agent, or gives the listeners that stand outside and inside all others. */
const WAYS = {
  /** The tools are attached after the assembly, and any that a listener returns are ignored. */
  'no tools in the assembly'() {
    let tools
    return {
      event: 'system-prompt/assemble',
      async outer(assembly, _, next) {
        tools = assembly.tools
        delete assembly.tools
        return { ...(await next()), tools }
      },
    }
  },

  /** The choice is read before the step, and a request that differs from it fails the turn. */
  'effort fixed before the step'(agent, ctx) {
    let chosen = ctx.get('agentDefaultModel').currentSelection()
    agent.model ??= { current: () => chosen, select: (choice) => Object.assign(agent, { chosen: choice }) }
    chosen = agent.chosen ?? chosen
    let fixed
    let proposed
    return [
      {
        event: 'system-prompt/assemble',
        outer(_, __, next) {
          fixed = agent.chosen ?? chosen
          return next()
        },
      },
      {
        event: 'agent/request',
        inner: async (_, next) => (proposed = await next()),
        async outer(_, next) {
          const config = await next()
          if (config.reasoningEffort === 'off' && proposed.reasoningEffort !== 'off' && fixed.reasoningEffort !== 'off')
            throw new Error('agent/request cannot change the effort')
          return { ...config, ...fixed }
        },
      },
    ]
  },

  /** No later host is known to do these two. They stand for a change that nobody has read about. */
  'sections renamed'() {
    return {
      event: 'system-prompt/assemble',
      async inner(_, __, next) {
        const { sections, ...rest } = await next()
        return { ...rest, parts: sections }
      },
      async outer(_, __, next) {
        const { parts, ...rest } = await next()
        return { ...rest, sections: parts }
      },
    }
  },
  'no steer'(agent) {
    agent.steer = undefined
  },
}

/** These take methods from the host's services, as a release that nobody has read about might. */
const LOSSES = {
  'no stored chats': ['sessionQuery.readSession'],
  'no stored or new chats': ['sessionQuery.readSession', 'agents.create'],
  'no command rows': ['commands.execute'],
}

function loseMethods(ctx, file) {
  for (const path of new Set(Object.values(LOSSES).flat())) {
    const [name, method] = path.split('.')
    const sound = ctx[name][method]
    ctx[name][method] = function (...args) {
      // The rig runs commands through the same method.
      const isLost = LOSSES[readFileSync(file, 'utf8')]?.includes(path) && args[1] !== '/mianmian-status'
      if (isLost) throw new TypeError(`${path} is not a function`)
      return sound.apply(this, args)
    }
  }
}

export function apply(ctx, { file }) {
  loseMethods(ctx, file)
  const parameters = { type: 'object', properties: {} }
  ctx.tools.register({
    name: 'neighbour',
    description: 'Of another plugin',
    parameters,
    output,
    execute: async () => '',
  })

  let undo = []
  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    if (message.source.kind !== 'user') return
    for (const remove of undo) remove()
    const listeners = [WAYS[readFileSync(file, 'utf8')]?.(agent, ctx) ?? []].flat()
    undo = listeners.flatMap(({ event, outer, inner }) => [
      ...(outer ? [ctx.on(event, outer, { prepend: true })] : []),
      ...(inner ? [ctx.on(event, inner)] : []),
    ])
  })
}
