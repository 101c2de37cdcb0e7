export interface ServeOptions {
  readonly stateDir: string
}

/** Speaks MCP on stdin and stdout, and resolves once stdin has ended and every state is saved. */
export async function serve(_options: ServeOptions): Promise<void> {
  throw new Error('The MCP server is not built yet')
}
