/** `dsh-persona-mianmian/core`: the engine as a library. */
export { InputError } from './base/shape.js';
export { openCompanion, } from './companion/library.js';
export { readSignals as readMessage } from './text/read/index.js';
export { tidyReply } from './text/tidy/index.js';
