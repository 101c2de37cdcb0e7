export { promises } from './promises.js'
export { requests, requestWords } from './requests.js'
export { times } from './times.js'
