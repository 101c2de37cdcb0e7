import assert from 'node:assert/strict'
import { readMessage } from '../../src/text/read/index.js'
import type { Signal } from '../../src/text/signals.js'

/** Messages are written one after another, separated by `|` or a line break. All samples are model-written. */
const split = (messages: string | string[]): string[] =>
  typeof messages === 'string' ? messages.trim().split(/\s*[|\n]\s*/) : messages

const failing = (messages: string | string[], passes: (signals: readonly Signal[]) => boolean): string[] =>
  split(messages)
    .map((message) => ({ message, signals: readMessage(message).signals }))
    .filter(({ signals }) => !passes(signals))
    .map(({ message, signals }) => `${message.slice(0, 80)} -> ${signals.join(' ')}`)

export function readsAs(signal: Signal, messages: string | string[]): void {
  const missed = failing(messages, (signals) => signals.includes(signal))
  assert.ok(missed.length === 0, `not ${signal}:\n${missed.join('\n')}`)
}

export function neverReadsAs(unwanted: Signal | Signal[], messages: string | string[]): void {
  const wrong = failing(messages, (signals) => ![unwanted].flat().some((signal) => signals.includes(signal)))
  assert.ok(wrong.length === 0, `wrongly ${unwanted}:\n${wrong.join('\n')}`)
}
