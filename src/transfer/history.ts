/** Puts the conversations that the user has chosen from a chat history into a character's journal. */
import { setImmediate as breathe } from 'node:timers/promises'
import { flag, InputError, integer, list, loosely, object, optional, text } from '../base/shape.js'
import { localTime } from '../base/time.js'
import * as engine from '../engine/index.js'
import { phrase, phrasesOf } from '../language/index.js'
import { quote } from '../text/quote.js'
import type { Conversation, History, Speaker } from './histories/history.js'
import { readHistory } from './histories/index.js'
import { linesOf, someOf } from './report.js'
import { type Applied, stateFileOf, type Target, withState } from './target.js'

const SAY = phrasesOf(({ imports: { digest, ...sentences } }) => sentences)
/** An import passes through the state's file in one save, and must fit there. */
const MOST = { lines: 500_000, characters: 40_000_000 }
/** Lines between two turns of the event loop, so that a host keeps answering. */
const AT_A_TIME = 500
const AI_PRODUCTS: readonly History['product'][] = ['sillytavern', 'chatgpt', 'deepseek']

export const choicesShape = object({
  /** The conversations' numbers, from 1. One alone needs none, and an empty list asks what there is. */
  chats: optional(list(integer(1), 1_000_000)),
  /** The user's name or id, where the file leaves their side open. */
  me: optional(text(255, 1)),
  /** The AI in these chats was this character, under another name. */
  her: optional(flag),
  digest: optional(flag),
})

export interface Choices {
  readonly chats?: readonly number[] | 'all'
  readonly me?: string
  readonly her?: boolean
  readonly digest?: boolean
}

export interface Offer {
  /** Whether `her` may be chosen, and would change anything. */
  readonly mayBeHer: boolean
  /** `from` and `to` are the user's dates. `sides` is empty if the file says which is the user's. */
  readonly chats: readonly { title: string; lines: number; from: string; to: string; sides: readonly Speaker[] }[]
}

/** Nothing has changed, and the same import with `chats` or `me` would go through. */
export class ChoiceNeeded extends InputError {
  constructor(readonly offer: Offer) {
    super(SAY.mustChoose(offer.chats.length))
  }
}

const isCalled = (name: string, other: string): boolean => loosely(name) === loosely(other)
const othersIn = ({ speakers, user }: Conversation): Speaker[] => speakers.filter(({ id }) => id !== user)

/** Who the user may be, unless the file says. Namesakes are told apart by their ids. */
function sidesOf({ speakers, user }: Conversation): Speaker[] {
  const lastCalled = new Map(speakers.map(({ id, name }) => [loosely(name), id]))
  const shared = new Set(
    speakers.flatMap(({ id, name }) => (lastCalled.get(loosely(name)) === id ? [] : loosely(name))),
  )
  const labelled = speakers.map(({ id, name }) => ({
    id,
    name: quote(shared.has(loosely(name)) ? `${name} (${id})` : name),
  }))
  return user === undefined ? labelled : []
}

function offerOf({ product, conversations }: History, { persona, userZone }: engine.Scene): Offer {
  const dateOf = (at: number): string => localTime(at, userZone).date
  const chats = conversations.map((chat) => ({
    title: quote(chat.title),
    lines: chat.lines.length,
    from: dateOf(chat.lines.reduce((first, { at }) => Math.min(first, at), Infinity)),
    to: dateOf(chat.lines.reduce((last, { at }) => Math.max(last, at), -Infinity)),
    sides: sidesOf(chat),
  }))
  const isStranger = ([only, more]: Speaker[]) => only && !more && !isCalled(only.name, persona.name)
  return { mayBeHer: AI_PRODUCTS.includes(product) && conversations.map(othersIn).some(isStranger), chats }
}

/** The conversations to import, each with the user's side. */
function chosenFrom(history: History, { chats, me }: Choices, scene: engine.Scene): Conversation[] {
  const all = history.conversations
  const numbered = (number: number): Conversation => {
    if (!all[number - 1]) throw new InputError(SAY.noSuchChat(number, all.length))
    return all[number - 1] as Conversation
  }
  const chosen = chats === 'all' || (!chats && all.length === 1) ? all : [...new Set(chats)].map(numbered)
  const sides = chosen.flatMap(sidesOf)
  if (chosen.length === 0 || (sides.length > 0 && !me)) throw new ChoiceNeeded(offerOf(history, scene))
  const side = sides.find(({ id }) => id === me) ?? sides.find(({ name }) => isCalled(name, quote(me ?? '')))
  if (me && sides.length > 0 && !side)
    throw new InputError(SAY.noSuchSpeaker(me, someOf(sides.map(({ name }) => name))))
  const areUser = chosen.flatMap(({ speakers, user }) =>
    speakers.filter(({ name }) => me && isCalled(name, me)).map(({ id }) => id === user),
  )
  if (me && !side && areUser.length > 0 && !areUser.includes(true)) throw new InputError(SAY.notTheirExport(me))
  return chosen.map((chat) => ({ ...chat, user: chat.user ?? side?.id }))
}

/** `isHer` judges a speaker who is not the user, given whether they are the only one. */
function linesIn(chat: Conversation, isHer: (name: string, isAlone: boolean) => boolean): engine.OldLine[] {
  const others = othersIn(chat)
  const strangers = others.filter(({ name }) => !isHer(name, others.length === 1))
  const names = new Map(strangers.map(({ id, name }) => [id, quote(name)]))
  const spokenTo = others.length === 1 ? [...names.values()][0] : quote(chat.title)
  return chat.lines.map(({ by, at, text }) =>
    by === chat.user
      ? { at, text, who: 'user', name: spokenTo }
      : { at, text, who: names.has(by) ? 'other' : 'her', name: names.get(by) },
  )
}

async function readChats(history: History, choices: Choices, scene: engine.Scene) {
  const isAi = AI_PRODUCTS.includes(history.product)
  if (choices.her && !isAi) throw new InputError(SAY.neverHer)
  const chosen = chosenFrom(history, choices, scene)
  const lengths = chosen.flatMap(({ lines }) => lines.map(({ text }) => text.length))
  const characters = lengths.reduce((sum, length) => sum + Math.min(length, engine.LONGEST_LINE), 0)
  if (lengths.length > MOST.lines || characters > MOST.characters)
    throw new InputError(SAY.tooMuch(MOST.lines, MOST.characters))
  const isHer = (name: string, isAlone: boolean): boolean =>
    isAi && (isCalled(name, scene.persona.name) || (isAlone && choices.her === true))
  const chats: engine.OldLine[][] = []
  let count = 0
  for (const chat of chosen) {
    const lines: engine.OldLine[] = []
    for (const line of linesIn(chat, isHer)) {
      lines.push(engine.readOldLine(line, chat.lines[lines.length - 1]?.text ?? '', scene))
      if (++count % AT_A_TIME === 0) await breathe()
    }
    chats.push(lines)
  }
  return { chats, count, cut: lengths.filter((length) => length > engine.LONGEST_LINE).length }
}

/** Nothing if the file is no chat history. */
export const addHistory = (bytes: Buffer, file: string, choices: Choices, target: Target) =>
  withState(stateFileOf(target.scene.persona.id, target), target, async (store) => {
    const sceneFor = (state: engine.State) =>
      engine.sceneOf(state, target.scene.at, { ...target.scene, archive: store.archive })
    const history = readHistory(bytes, file, sceneFor(store.value).userZone)
    if (!history) return undefined
    const { product, skipped } = history
    const { chats, count, cut } = await readChats(history, choices, sceneFor(store.value))
    const { lines, imports } = await store.save((before) => {
      const { state, result } = engine.addImport(before, { file, product }, chats, sceneFor(before))
      const value = choices.digest ? result.ids.reduce((now, id) => engine.wantDigest(now, id, true), state) : state
      const imports = result.ids.map((id) => engine.importEntry(engine.requireImport(value, id)))
      return { value, result: { lines: result.lines, imports } }
    })
    const added = lines.length > 0 ? imports.at(-1) : undefined
    const price = (hours: 0 | 1) => Math.round(imports.reduce((sum, { yuan }) => sum + yuan[hours], 0) * 100) / 100
    const { id, name } = target.scene.persona
    const hers = lines.filter(({ who }) => who === 'her').length
    const hushed = lines.filter((line) => line.hushed).length
    const productName = phrase(({ imports }) => imports.product(product))
    const taken = linesOf(
      added && SAY.added(added.lines, added.chats, productName),
      hers > 0 && SAY.hers(name, hers),
      lines.some(({ who }) => who === 'other') && SAY.notHers(name),
      count > lines.length && SAY.known(count - lines.length),
    )
    const dropped = linesOf(skipped > 0 && SAY.skipped(skipped), cut > 0 && SAY.cut(cut, engine.LONGEST_LINE))
    target.notes.push(...linesOf(hushed > 0 && SAY.hushed(hushed), price(0) > 0 && SAY.price(price(0), price(1))))
    return { id, name, taken, dropped, added, imports } satisfies Applied
  })
