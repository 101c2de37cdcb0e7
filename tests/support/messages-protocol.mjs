// Translates between chat completions, in which the tests are written, and the Messages protocol of recent hosts.

const STOP_REASONS = { stop: 'end_turn', length: 'max_tokens', tool_calls: 'tool_use', content_filter: 'refusal' }

const ofType = (blocks, wanted) => blocks.filter(({ type }) => type === wanted)
const textIn = (blocks) =>
  ofType(blocks, 'text')
    .map(({ text }) => text)
    .join('')

/** The host merges neighbouring user messages into one, with a block for each. */
function partOf(block) {
  if (block.type === 'text') return { role: 'user', content: block.text }
  if (block.type === 'tool_result')
    return { role: 'tool', tool_call_id: block.tool_use_id, content: textIn(block.content) }
  const url = `data:${block.source.media_type};base64,${block.source.data}`
  return { role: 'user', content: [{ type: 'image_url', image_url: { url } }] }
}

function messagesOf({ role, content }) {
  if (role === 'user') return content.map(partOf)
  const calls = ofType(content, 'tool_use').map(({ id, name, input }) => ({
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }))
  const reasoning = ofType(content, 'thinking')[0]?.thinking
  return {
    role,
    content: textIn(content),
    ...(reasoning && { reasoning_content: reasoning }),
    ...(calls.length > 0 && { tool_calls: calls }),
  }
}

export function asChatRequest({ system, messages, tools, ...rest }) {
  const functionOf = ({ input_schema: parameters, ...tool }) => ({
    type: 'function',
    function: { ...tool, parameters },
  })
  return {
    ...rest,
    messages: [...(system ? [{ role: 'system', content: system }] : []), ...messages.flatMap(messagesOf)],
    ...(tools?.length > 0 && { tools: tools.map(functionOf) }),
  }
}

/** The block that a delta belongs to, and the delta in the other protocol. */
function translated({ content: text, reasoning_content: thinking, tool_calls: [call] = [] }) {
  if (thinking)
    return [
      { type: 'thinking', thinking: '' },
      { type: 'thinking_delta', thinking },
    ]
  if (!call)
    return [
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ]
  const { name, arguments: partial_json } = call.function
  return [
    { type: 'tool_use', id: call.id, name, input: {} },
    { type: 'input_json_delta', partial_json },
  ]
}

export function messagesEvents(deltas, finish, { prompt_tokens, prompt_cache_hit_tokens = 0, completion_tokens }) {
  let index = -1
  let open
  const close = () => (open ? [{ type: 'content_block_stop', index }] : [])
  const pieces = deltas.map(translated).map(([block, delta]) => {
    const continues = block.type === open?.type && block.id === open.id
    const start = continues ? [] : [...close(), { type: 'content_block_start', index: ++index, content_block: block }]
    open = block
    return [...start, { type: 'content_block_delta', index, delta }]
  })
  const usage = {
    input_tokens: prompt_tokens - prompt_cache_hit_tokens,
    cache_read_input_tokens: prompt_cache_hit_tokens,
    output_tokens: completion_tokens,
  }
  const end = { type: 'message_delta', delta: { stop_reason: STOP_REASONS[finish] ?? finish }, usage }
  return {
    opening: [{ type: 'message_start', message: { usage: {} } }],
    pieces,
    ending: [...close(), end, { type: 'message_stop' }],
  }
}
