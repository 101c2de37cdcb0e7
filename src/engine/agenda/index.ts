export { dueItems, firesAround, quietAt } from './items.js' // FORWARD
export { bigToday, checkInWord, goodnightWord, isBusy, weeklyWord, wordForTheirDay } from './occasions.js' // FORWARD
export { agendaPlanShape, wordShape } from './state.js' // FORWARD
