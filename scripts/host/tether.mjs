// Preloaded into the host: shuts it down when its parent lets go or dies. Windows has no signal that asks politely.
if (process.channel) {
  process.once('disconnect', () => process.emit('SIGTERM', 'SIGTERM') || process.exit())
  process.channel.unref()
}
// What the host forks must not inherit this.
process.execArgv = process.execArgv.filter((arg) => arg !== `--import=${import.meta.url}`)
