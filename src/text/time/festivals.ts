export { FESTIVAL } from '../../language/zh/patterns/festivals.js' // FORWARD
export { festivalIn, lunarFestivalsOf } from './days.js' // FORWARD
