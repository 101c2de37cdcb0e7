/** Words that tell a piece of work from talk, and a follow-up to work from a return to talk. */
import { anyOf, NEAR as N, NONE, phrases } from '../../notation.js'
import type { work as zh } from '../../zh/patterns/work.js'

const MATERIAL = phrases`
  tests?, files?, build, branch, folder, project, buttons?, page, config, logs?, types?, errors?, warnings?, features?,
  methods?, modules?, packages?, version, components?, fields?, columns?, imports?, header, footer, layout,
  output, helpers?, typos?, toggle, flag, validation, comments?, docs, changes, everywhere`
const OPERATE = phrases`
  write, fix, add, create, make, build, run, debug, review, check, update, remove, delete, rename, convert, generate,
  install, deploy, optimi[sz]e, list, find, read, open, commit, use, set up, upgrade, bump, move, split, merge, replace,
  change, revert, show, migrate, extract, clean up, simplify, enable, disable, configure`
const ORDER = phrases`^(?:please |now |then |also |can (?:you|we) |could you |lets )?${OPERATE}`
const LOOSE = phrases`
  sort, list, string, loop, class, object, index, install, parse, cache, login, app, pod, pending, memory, request, table,
  go(?! (?:to|for|on|with|out|back)\b)`

export const work: typeof zh = {
  technical: phrases`
    bugs?, debug(?:ging)?, code(?:base)?, scripts?, functions?, variables?, regexp?, apis?, div, pdf, sdk, cli,
    \w{0,7}sql(?:ite)?, postgres, redis, mongodb, kafka, nginx, docker(?:file)?, k8s, kubernetes, linux, ubuntu, bash, shell,
    git(?:hub|lab)?, repo(?:sitory)?, commits?, rebase, pr, ci, (?:es)?lint, python, java(?:script)?, typescript, [jt]s,
    node(?:js)?, golang, rust, kotlin, php, react, vue\d?, django, flask, spring ?boot, pandas, numpy, pytorch, webpack,
    vite, p?npm, pip, css, html, json, yaml, xml, csv, https?, tcp, dns, ssh, jwt, async, compiler?, algorithms?,
    databases?, quer(?:y|ies), endpoints?, servers?, (?:back|front)end, deploy(?:ment)?, unit tests?, recursion, arrays?,
    linked list, binary (?:search|tree), threads?, null, undefined, readme, excel, latex, vscode, vim, schema, directory,
    dependenc(?:y|ies), angular, fastapi, tensorflow, ssl, oauth, cors, graphql, grpc, websocket, await, use(?:effect|state),
    hooks?, stack ?trace, mutex, closures?, cuda, cron, memory leak, race condition, caching, migrations?, middleware,
    pagination, (?:side|nav)bar, modal, dropdown, auth, callbacks?, enums?, parser, pull request, flexbox`,
  looselyTechnical: anyOf(MATERIAL, LOOSE),
  ofPeople: phrases`im an?, i (?:love|like|work), lets go, to go`,
  asks: phrases`how, why, whats?, is (?:it|there), should i, which, where, explain, i (?:need|want), ${ORDER}`,
  broken: phrases`
    fail(?:s|ed|ing)?, broken, crash(?:es|ed|ing)?, errors?, returns?, throws?, slow,
    (?:not|doesnt|isnt|wont) (?:work|compil|load|start|render|run)\w{0,3}`,
  software: phrases`build, tests, app, pipeline`,
  tellsOfWork: phrases`all (?:day|night), today, finally, tired, my boss, ugh, hate, (?:my|your) life, do you like`,
  handsOver: phrases`(?:can|could) you, please, help me, how (?:do|to|can)`,
  job: phrases`
    translate, proofread, summari[sz]e, rewrite, refactor, implement, ${ORDER}${N}{0,40}${MATERIAL},
    (?:write|draft|edit|polish) (?:me )?(?:an?|my|the|this)${N}{0,24} (?:essay|report|e-?mail|letter|resume|article|summary|program)`,
  orders: NONE,
  aboutHer: NONE,
  gossip: phrases`(?:that|the|your|any) (?:\w+ )?(?:guys?|girls?|dude), cute, dating, salary`,
  idleQuestion: /^(?:is|are|was|any) /,

  callsOffWork: phrases`
    enough (?:code|coding|work|of that), (?:done|finished) for (?:today|the day|tonight), talk about something else`,
  everydayLife: phrases`
    how (?:was|is) your day, how are you(?! (?!doing|feeling)\w{2,20}ing), lets (?:just )?chat, (?:have|had|for) (?:lunch|dinner|breakfast),
    have you eaten, lonely, im (?:so )?(?:sad|hungry|sleepy|tired|exhausted), cant sleep, my (?:mom|mum|dad|cat|dog), quit my job`,
  pointsAtWork: phrases`this, that, it`,
  asksMore: phrases`
    ^(?:why|how|what about|what if|and|now|also|but|can you|could you|make|use|try), instead, shorter, longer, simpler,
    explain, example, wrong, the (?:first|second|third|other|last) one`,
  rewords: NONE,
  triedIt: NONE,

  reminder: /remind me.*/,
  mayRemind: /remind|wake|ping|alarm/i,
  quotedReminder: /remind/,
  conditionalReminder: /^(?:please )?remind me (?:at|to|in|on|every)\b.* if /,
  beforeReminder: / (?=(?:and|then) (?:also |then )?remind me\b)/i,
  buildsOne: /\b(?:write|build|make) an? /,
  builds: /write|build|make|add/,
  program: phrases`script, program, bot, app, cron\w*, tool, feature, workflow`,
  newSubject: /^(?:(?:and|oh) )*(?:also|btw|by the way|oh and)\b/,
}
