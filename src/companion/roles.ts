export { defaultStateDir, Home, openHome } from './home.js' // FORWARD
