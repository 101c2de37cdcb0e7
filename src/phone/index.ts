export { registerPhone } from '../dsh-phone/index.js' // FORWARD
