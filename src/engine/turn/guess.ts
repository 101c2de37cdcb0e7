/** A rule's guess that she has been wronged may colour one reply. Whether it lasts is the model's call, where there is one. */
import type { Note } from '../../text/note.js'
import type { Reading, Signal } from '../../text/signals.js'
import { reflects, type Scene } from '../scene.js'

const WRONGS: readonly Signal[] = ['insult', 'slight', 'scold']

export const awaitsModel = (signals: readonly Signal[], scene: Scene): boolean =>
  reflects(scene) && signals.some((signal) => WRONGS.includes(signal))

/** The reading without what must wait. */
export const withoutGuesses = (reading: Reading, scene: Scene): Reading =>
  awaitsModel(reading.signals, scene)
    ? { ...reading, signals: reading.signals.filter((signal) => !WRONGS.includes(signal)) }
    : reading

/** The wrong that the model's note has seen, if the rules' guess had been left to it. */
export function confirmed(note: Note | undefined, scene: Scene): 'insult' | 'slight' | undefined {
  if (!reflects(scene)) return undefined
  return note?.kind === 'hurt' ? 'insult' : note?.kind === 'slight' ? 'slight' : undefined
}
