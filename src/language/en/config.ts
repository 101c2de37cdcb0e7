/** English for what is wrong with a setting. */
import type { config as zh } from '../zh/config.js'

export const config: typeof zh = {
  isObject: 'The config should be an object, so every setting has its default',
  ignored: (problem) => `Config ${problem}. That setting has its default`,
  seed: 'a number or text',
  token: 'should be text with no spaces',
  id: 'should be a number',
  address: 'should be an address that starts with http:// or https://',
}
