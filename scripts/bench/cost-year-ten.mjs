// The cost benchmark, with nine years behind her.
process.env.BENCH_YEARS = '9'
await import('./cost.mjs')
