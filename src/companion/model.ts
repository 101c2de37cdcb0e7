export type { Model, ModelCall } from './side-calls.js' // FORWARD
