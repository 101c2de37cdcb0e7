// Preloaded into the wheel's host. In 0.2.1rc2 one package is bundled where the workspace API cannot find it, and without
// that API the page opens no chat. The executable asks this hook only for what it has failed to find itself.
const { registerHooks } = require('node:module')

const MISPLACED = '@deepseek-ai/dsh-host-directory-picker'
const HOLDER = `file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${MISPLACED}-browse`

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === MISPLACED
      ? { url: `${HOLDER}/node_modules/${MISPLACED}/lib/index.js`, format: 'module', shortCircuit: true }
      : next(specifier, context),
})
