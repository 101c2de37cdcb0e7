// Preloaded into the host: shuts it down when its parent lets go or dies. Windows has no signal that asks politely.
if (process.channel) {
  process.once('disconnect', () => process.emit('SIGTERM', 'SIGTERM') || process.exit())
  process.channel.unref()
}
// What the host starts must not inherit the preloads.
process.env.NODE_OPTIONS = process.env.OWN_NODE_OPTIONS ?? ''
