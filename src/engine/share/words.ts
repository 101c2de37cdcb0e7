/** An offer to tell something, in words for the model and in her own. */

import type { Scene } from '../scene.js'
import { isMeal, keysOf } from '../schedule/index.js'
import { answerWords, beatWords, factWords, lifeWords, whenWords, wholeWords } from '../schedule/words.js'
import type { Form, News, Offer, Share } from './rules.js'

function newsWords(news: News, half: boolean, scene: Scene): string {
  const words = lifeWords(scene)
  if (news.kind === 'beat') {
    const { thread, followed } = news
    const beat = beatWords(thread, scene)
    if (followed) return words.followed(thread.story.title, beat)
    // A later beat makes no sense without the story's title.
    return thread.beats.length > 1 ? words.introduced(thread.story.title, beat) : beat
  }
  // A meal names its own hour.
  if (news.kind === 'fact' && isMeal(news.fact.topic)) return factWords(news.fact, scene)
  return words.dated(whenWords(news.when, scene), half ? news.opening : wholeWords(news, scene))
}

function telling(news: News, form: Form, scene: Scene): Share {
  const words = lifeWords(scene)
  const { opening, ending, again } = news
  const opens = form === 'half' && ending ? { opening, ending } : undefined
  const told = newsWords(news, opens !== undefined, scene)
  const aside = again ? words.notAgain : news.kind === 'beat' && news.thread.running ? words.noSequelYet : ''
  return {
    cue: words.forms[form](words.hers(told)) + aside,
    says: again ? words.again(told) : told,
    gist: opens ? opening : wholeWords(news, scene),
    keys: [...new Set([news.key, news.plot])],
    ...(opens && { opens }),
    ends: false,
  }
}

export function shareOf(offer: Offer, scene: Scene): Share {
  const words = lifeWords(scene)
  const plain = { keys: [], ends: false }
  switch (offer.kind) {
    case 'news':
      return telling(offer.news, offer.form, scene)
    case 'answers': {
      const says = offer.answers.map((answer) => answerWords(answer, scene)).join('\n')
      return { ...plain, cue: '', says, keys: offer.answers.flatMap(keysOf) }
    }
    case 'ending': {
      const { fresh, asked, open } = offer
      const opening = words.undated(open.opening)
      const ending = words.hers(open.ending)
      return {
        ...plain,
        cue: fresh ? words.finish(ending) : words.finishLater(words.hers(opening), ending),
        says: fresh ? open.ending : words.saysLater(opening, open.ending),
        ...(!asked && { gist: open.ending }),
        ends: true,
      }
    }
    case 'improvised':
      return { ...plain, cue: words.improvise, says: '' }
    case 'wish': {
      const { wish, stands, key } = offer.wish
      const cue = words.tellWish(wish, words.hers(stands))
      return { ...plain, cue, says: stands, gist: stands, keys: [key], personal: true }
    }
    case 'past': {
      const cue = words.tellPast(words.hers(offer.words))
      return { ...plain, cue, says: offer.words, gist: offer.words, keys: [offer.key], personal: true }
    }
    case 'question':
      return { ...plain, cue: words.ask(offer.words), says: offer.words, keys: [offer.key], personal: true }
  }
}
