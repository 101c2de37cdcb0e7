/** The MCP server, on stdio. Stdout carries the protocol and nothing else. */
import type { Language } from '../language/phrase.js'
import { linesOf } from './lines.js'
import { answer } from './rpc.js'
import { Server } from './server.js'
import { States } from './states.js'

const warn = (message: string): void => void process.stderr.write(`mianmian: ${message}\n`)

/** Gives false when the client has stopped reading. */
const send = (response: object): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write(`${JSON.stringify(response)}\n`, (error) => resolve(!error)))

/**
 * Answers requests in the order they came. Resolves once the client has gone and every state is saved. `language` is
 * that of notices, errors and characters with no persona, in place of the one chosen in DSH.
 */
export async function serve(info: Server['info'], stateDir: string, language?: Language): Promise<void> {
  const states = new States(stateDir, { now: Date.now, warn, language })
  const server = new Server(info, states)
  // A closed pipe is an ordinary way for a client to leave, and with no listener it would be a crash.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  try {
    for await (const line of linesOf(process.stdin)) {
      const response = await answer(line, server)
      if (response && !(await send(response))) break
    }
  } finally {
    await states.close()
  }
}
