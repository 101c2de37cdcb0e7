/** A command as DSH runs it. */
import type { Call } from '../../companion/commands/command.js'
import type { Agent } from '../host.js'
import type { Runtime } from '../runtime.js'

export interface HostCall extends Call {
  readonly runtime: Runtime
  readonly agent: Agent
  /** It came from a bridge, where this computer's paths mean nothing. */
  readonly remote: boolean
}
