// What `npm start` needs to run with no model and no request leaving the machine.
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { NO_NETWORK } from './setup.mjs'

export const OFFLINE_ENV = {
  // Keeps the page from asking for a key.
  DEEPSEEK_API_KEY: 'offline',
  // The plugin answers every request itself. Should it not be loaded, this is a port that fetch refuses to dial.
  DEEPSEEK_BASE_URL: 'http://127.0.0.1:9',
  // pnpm, which links the plugin, would ask the registry for news of itself.
  npm_config_update_notifier: 'false',
}

/**
 * The patch that switches the offline voice on, given the output of `dsh --dump-config`. A patch replaces a row's whole
 * config, so the user's own keys are carried over, `!!js` expressions included.
 */
export function offlinePatch(host, dumpedConfig) {
  const yaml = createRequire(realpathSync(host.args[0]))('js-yaml')
  const expression = new yaml.Type('tag:yaml.org,2002:js', {
    kind: 'scalar',
    construct: (source) => new String(source),
    instanceOf: String,
    represent: String,
  })
  const schema = yaml.JSON_SCHEMA.extend(expression)
  const own = yaml.load(dumpedConfig, { schema }).find((row) => row.id === 'mianmian')?.config
  return yaml.dump([...NO_NETWORK, { id: 'mianmian', config: { ...own, offline: true } }], { schema })
}
