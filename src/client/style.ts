/** Adds a style sheet to the page, until the returned function is called. */
export function addStyle(css: string): () => void {
  const style = document.createElement('style')
  style.textContent = css
  document.head.append(style)
  return () => style.remove()
}
