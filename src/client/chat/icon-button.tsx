import type { ComponentProps, ReactNode } from 'react'

/** A round button that shows only an icon. Its children are the icon's shapes, on a grid of 16 by 16. */
export const IconButton = ({ children, ...rest }: ComponentProps<'button'>): ReactNode => (
  <button type="button" className="mm-icon" {...rest}>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      {children}
    </svg>
  </button>
)
