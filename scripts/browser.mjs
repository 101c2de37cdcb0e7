import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { onPath } from './project.mjs'

/** The Chromium, Chrome or Edge that browser tests drive, if there is one. MIANMIAN_BROWSER names one outright. */
export function findBrowser() {
  const { MIANMIAN_BROWSER, PROGRAMFILES = '', 'PROGRAMFILES(X86)': PROGRAMFILES_X86 = '' } = process.env
  if (MIANMIAN_BROWSER) return MIANMIAN_BROWSER
  return [
    ...['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(PROGRAMFILES, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    join(PROGRAMFILES_X86, 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
  ].find(existsSync)
}
