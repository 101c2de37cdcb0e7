/** Chinese or English, as the host has it. The host keeps `<html lang>` at its own language. */
import { useSyncExternalStore } from 'react'

export const isChinese = (): boolean => document.documentElement.lang.startsWith('zh')

/** For `Intl`. */
export const locale = (): string => (isChinese() ? 'zh-CN' : 'en')

export const clockOf = (at: number): string => new Date(at).toLocaleTimeString(locale(), { timeStyle: 'short' })

/** A component that calls this must have `useLanguage` in it or above it, as all do that are made by `guarded`. */
export const t = (chinese: string, english: string): string => (isChinese() ? chinese : english)

function subscribe(changed: () => void): () => void {
  const observer = new MutationObserver(changed)
  observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  return () => observer.disconnect()
}

/** Draws the component again when the language changes. */
export const useLanguage = (): string => useSyncExternalStore(subscribe, locale)
