export { GAME_ACTS } from './pool.js' // FORWARD
export { chooseAct, giveFeedback, habitsAt } from './rules.js' // FORWARD
export { habitsShape } from './state.js' // FORWARD
