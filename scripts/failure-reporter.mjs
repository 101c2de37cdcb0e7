// A test reporter that writes only what failed: each test's name, the start of its error, and where it was thrown.
const LINES_OF_ERROR = 10

export default async function* report(events) {
  for await (const { type, data } of events) {
    if (type !== 'test:fail' || data.details.error.failureType === 'subtestsFailed') continue
    const { message, stack = '' } = data.details.error.cause?.message ? data.details.error.cause : data.details.error
    const places = stack.match(/tests[\\/][\w\\/.-]+:\d+/g) ?? []
    const lines = [...String(message).split('\n').filter(Boolean).slice(0, LINES_OF_ERROR), ...places]
    yield `  ✖ ${data.name}\n${lines.map((line) => `      ${line}\n`).join('')}`
  }
}
