/** How English sets out labels, brackets and lists. */
import type { layout as zh } from '../zh/layout.js'

export const layout: typeof zh = {
  field: (label, value = '') => `${label}: ${value}`.trimEnd(),
  aside: (...parts) => (parts.some(Boolean) ? ` (${parts.filter(Boolean).join(', ')})` : ''),
  series: (items) => items.join(', '),
}
