/** For the rules about her own day, which read an English question by way of Chinese. */
import { paraphrase } from '../../language/zh/patterns/times.js'
import { scan } from './scan.js'

/** The words of time in a text, and nothing else of it, in Chinese. */
export const inChinese = (plain: string): string => scan(plain).map(paraphrase).join('')
