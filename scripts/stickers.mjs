// Redraws stickers/, which is committed, from the page's own cloud: <name>.webp for Telegram, <name>.png for WeChat.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findBrowser } from './browser.mjs'
import { ensureDependencies, main, progress, ROOT, ScriptError } from './project.mjs'

const FOLDER = join(ROOT, 'stickers')

/** In pixels. Telegram wants the longer side to be exactly 512. A format with no outline is drawn on white. */
const FORMATS = {
  webp: { width: 512, margin: 14, outline: 12, quality: 0.9 },
  png: { width: 240, margin: 8 },
}

/** React is the host's and is not installed here. This much of it builds SVG elements. */
const REACT = `
  export function createElement(tag, props, ...children) {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag)
    for (const [name, value] of Object.entries(props ?? {}))
      element.setAttribute(name.replace(/^stroke(?=[A-Z]).*/, (all) => 'stroke-' + all.slice(6).toLowerCase()), value)
    element.append(...children.flat().map((child) => child.cloneNode(true)))
    return element
  }
  export const jsx = (tag, { children = [], ...props }) => createElement(tag, props, children)
  export const jsxs = jsx`

/** A script that sets the global `cloud` to the exports of cloud.tsx. */
async function bundleCloud() {
  const { build } = await import('esbuild')
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^react($|\/)/ }, () => ({ path: 'react', namespace: 'stand-in' }))
    bundler.onLoad({ filter: /^/, namespace: 'stand-in' }, () => ({ contents: REACT }))
  }
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/client/chat/cloud.tsx'],
    bundle: true,
    write: false,
    globalName: 'cloud',
    plugins: [{ name: 'react', setup }],
  })
  return outputFiles[0].text
}

/** Runs in the browser, and gives the file in base64. */
async function draw({ name, type, width, margin, outline, quality }) {
  const { Cloud, FACES } = globalThis.cloud
  const svg = Cloud({ face: FACES[name], name })
  const box = svg.viewBox.baseVal
  const inner = width - 2 * margin
  const size = [inner, Math.round((inner * box.height) / box.width)]
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`
  await image.decode()

  const canvas = Object.assign(document.createElement('canvas'), { width, height: size[1] + 2 * margin })
  const pen = canvas.getContext('2d')
  if (outline) {
    // Stamp the drawing all around its place, and then paint the stamps white.
    for (const radius of [outline / 2, outline])
      for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 64)
        pen.drawImage(image, margin + radius * Math.cos(angle), margin + radius * Math.sin(angle), ...size)
    pen.globalCompositeOperation = 'source-in'
  }
  pen.fillStyle = '#fff'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.globalCompositeOperation = 'source-over'
  pen.drawImage(image, margin, margin, ...size)
  return canvas.toDataURL(`image/${type}`, quality).split(',')[1]
}

await main(async () => {
  const executablePath = findBrowser()
  if (!executablePath) throw new ScriptError('Install Chromium or Chrome, or set MIANMIAN_BROWSER to its path.')
  await ensureDependencies()
  const { chromium } = await import('playwright-core')
  const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] })
  const files = new Map()
  try {
    const page = await browser.newPage()
    await page.addScriptTag({ content: await bundleCloud() })
    for (const name of await page.evaluate('Object.keys(cloud.FACES)'))
      for (const [type, format] of Object.entries(FORMATS))
        files.set(`${name}.${type}`, await page.evaluate(draw, { name, type, ...format }))
  } finally {
    await browser.close()
  }
  rmSync(FOLDER, { recursive: true, force: true })
  mkdirSync(FOLDER)
  for (const [name, base64] of files) writeFileSync(join(FOLDER, name), base64, 'base64')
  progress(`Wrote ${files.size} files to ${FOLDER}`)
})
