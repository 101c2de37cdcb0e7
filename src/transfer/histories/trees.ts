/** ChatGPT and DeepSeek keep a conversation as a tree, in which each edit or retry starts a branch. */
import { isRecord, loosely } from '../../base/shape.js'
import { type Fields, fieldsOf, flagOf, itemsOf, textOf } from '../formats/json.js'
import { type Chat, type Message, USER } from './chats.js'
import { timeIn } from './times.js'

const SPOKEN = ['text', 'multimodal_text']
/** Citations, which the apps show as links. ChatGPT brackets its own with private-use characters. */
const CITATION =
  /\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]|\u3010\d+(?::\d+)?\u2020[^\u3010\u3011]*\u3011|\[(?:citation|reference):\d+\]/g
/** A name that ChatGPT shows as a link: its kind, and then the name. */
const ENTITY = /\ue200entity\ue202\["[^"]*", ?"([^"]*)"[^\ue200\ue201]*\ue201/g

export type Tree = Chat & { readonly isDeepSeek: boolean }

export const isTree = (value: unknown): boolean => isRecord(fieldsOf(value).get('mapping'))

const timeOfMessage = (message: Fields, zone: string): number | undefined =>
  timeIn(message.get('create_time') ?? message.get('inserted_at'), zone)

function said(isUser: boolean, model: string, at: number | undefined, parts: readonly unknown[]): Message {
  const text = parts.map(textOf).filter(Boolean).join('\n')
  if (isUser) return { by: USER, name: '', at, text }
  return { by: 'assistant', name: model, at, text: text.replace(ENTITY, '$1').replace(CITATION, '').trim() }
}

function fromChatGpt(message: Fields, at: number | undefined): Message[] {
  const role = loosely(textOf(fieldsOf(message.get('author')).get('role')))
  const content = fieldsOf(message.get('content'))
  const isShown =
    (role === 'user' || role === 'assistant') &&
    SPOKEN.includes(textOf(content.get('content_type')) || 'text') &&
    (message.get('recipient') ?? 'all') === 'all' &&
    message.get('channel') !== 'analysis' &&
    !flagOf(fieldsOf(message.get('metadata')).get('is_visually_hidden_from_conversation'))
  // A part that is not a string is a picture, a sound, or the transcript of a sound.
  const parts = itemsOf(content.get('parts')).map((part) => (isRecord(part) ? part.text : part))
  return isShown ? [said(role === 'user', 'ChatGPT', at, parts)] : []
}

function fromDeepSeek(message: Fields, at: number | undefined): Message[] {
  const fragments = itemsOf(message.get('fragments')).map(fieldsOf)
  return ['REQUEST', 'RESPONSE'].flatMap((type) => {
    const parts = fragments.filter((part) => part.get('type') === type).map((part) => part.get('content'))
    return parts.length > 0 ? [said(type === 'REQUEST', 'DeepSeek', at, parts)] : []
  })
}

/** The node without children that was written last. Of equals, the later in the file. */
function latestLeaf(nodes: ReadonlyMap<string, Fields>, zone: string): string {
  const parents = new Set([...nodes.values()].map((node) => textOf(node.get('parent'))))
  const leaves = [...nodes.keys()].filter((id) => !parents.has(id))
  const timeOf = (id: string): number => timeOfMessage(fieldsOf(nodes.get(id)?.get('message')), zone) ?? 0
  return (leaves.length > 0 ? leaves : [...nodes.keys()]).reduce((a, b) => (timeOf(b) >= timeOf(a) ? b : a), '')
}

export function readTree(conversation: unknown, zone: string): Tree {
  const fields = fieldsOf(conversation)
  const mapping = fields.get('mapping')
  const nodes = new Map(Object.entries(isRecord(mapping) ? mapping : {}).map(([id, node]) => [id, fieldsOf(node)]))
  const current = textOf(fields.get('current_node'))
  const branch = new Set<Fields>()
  let node = nodes.get(nodes.has(current) ? current : latestLeaf(nodes, zone))
  for (; node && !branch.has(node); node = nodes.get(textOf(node.get('parent')))) branch.add(node)
  const written = [...branch].reverse().map((step) => fieldsOf(step.get('message')))
  const isDeepSeek = written.some((message) => message.has('fragments'))
  const read = isDeepSeek ? fromDeepSeek : fromChatGpt
  const messages = written.flatMap((message) => read(message, timeOfMessage(message, zone)))
  return { title: textOf(fields.get('title')), user: USER, at: timeOfMessage(fields, zone), messages, isDeepSeek }
}
