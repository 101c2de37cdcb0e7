export { phoneEndpoints } from '../dsh-phone/endpoints.js' // FORWARD
