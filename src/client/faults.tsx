/** Contains faults: one in the browser half must leave DSH's app working. */
import { Component, type ComponentType, type ReactNode } from 'react'
import { useLanguage } from './language.js'
import { noteFault } from './view.js'

export const logFault = (error: unknown): void => console.error('[mianmian]', error)

/** For code that the host calls: a throw from `apply` would replace the whole app with an error page. */
export function safely(run: () => void): void {
  try {
    run()
  } catch (error) {
    logFault(error)
  }
}

export class Boundary extends Component<{ children: ReactNode; fallback?: ReactNode; onFault?: () => void }> {
  override state = { failed: false }

  static getDerivedStateFromError = () => ({ failed: true })

  override componentDidCatch(error: unknown): void {
    logFault(error)
    noteFault()
    this.props.onFault?.()
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}

/** Makes a component fit for a slot: it follows the language, and after a fault shows nothing and calls `onFault`. */
export function guarded<Props extends object>(Inner: ComponentType<Props>, onFault?: () => void): ComponentType<Props> {
  return function Guarded(props) {
    useLanguage()
    return (
      <Boundary onFault={onFault}>
        <Inner {...props} />
      </Boundary>
    )
  }
}
