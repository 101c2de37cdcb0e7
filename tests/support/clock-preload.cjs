// Preloaded into the host: moves its wall clock by an offset that the rig sets. Time still flows, and timers are real.
const SystemDate = Date
const systemNow = Date.now
let offset = Number(process.env.RIG_CLOCK_OFFSET ?? 0)

SystemDate.now = () => systemNow() + offset
globalThis.Date = new Proxy(SystemDate, {
  construct: (_, args, subclass) => Reflect.construct(SystemDate, args.length > 0 ? args : [Date.now()], subclass),
  apply: () => String(new Date()),
})

if (process.channel) {
  process.on('message', (message) => {
    offset = message.offset
    process.send('moved')
  })
  process.channel.unref()
}
