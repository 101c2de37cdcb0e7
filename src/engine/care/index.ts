export { inCare, isCrisis, takenForMinor } from './state.js' // FORWARD
