import type { ClientContext } from '../host.js'

export function registerPage(_ctx: ClientContext): void {}
