/** Recognises a chat history by its content, and reads it. */
import type { History } from './history.js'

/**
 * Nothing if the file is no chat history. Throws an `InputError` that names the cause if it is one and cannot be read.
 * `zone` is the user's, for times that name none.
 */
export function readHistory(_bytes: Buffer, _fileName: string, _zone: string): History | undefined {
  return undefined
}
