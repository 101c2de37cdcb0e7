export { promises } from './promises.js'
export { requests, requestWords } from './requests.js'
export { times } from './times.js'
export { inDigits, zones } from './zones.js'
