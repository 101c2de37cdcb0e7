// What `npm start` needs to run with no model and no request leaving the machine.
import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { NO_NETWORK } from './setup.mjs'

const NO_MODEL = '现在是离线模式，没有连接模型。设置 DEEPSEEK_API_KEY 后重新运行 npm start'

/**
 * The patch that switches the offline voice on, given the output of `dsh --dump-config`. A patch replaces a row's whole
 * config, so the user's own keys are carried over, `!!js` expressions included.
 */
export function offlinePatch(host, dumpedConfig) {
  const yaml = createRequire(realpathSync(host.dsh))('js-yaml')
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

/**
 * Variables that put a loopback address in the model's place. A chat where she is switched off still asks for a model,
 * and is told why there is none. The placeholder key keeps the page from asking for one.
 */
export async function offlineEnv() {
  const server = createServer((_, response) => {
    response
      .writeHead(400, { 'content-type': 'application/json' })
      .end(JSON.stringify({ error: { message: NO_MODEL } }))
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return {
    DEEPSEEK_API_KEY: 'offline',
    DEEPSEEK_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    // pnpm, which links the plugin, would ask the registry for news of itself.
    npm_config_update_notifier: 'false',
  }
}
