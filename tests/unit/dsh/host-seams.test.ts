/** Small rules that follow hosts later than those which the end-to-end tests run. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { causeOfFailure } from '../../../src/companion/causes.js'
import { putBack, resend } from '../../../src/dsh/versions.js'
import { tokensOf } from '../../../src/dsh/window/tokens.js'

/** Its inbox throws on an id that is pending, and it refuses messages as an agent that is shutting down does. */
function closingAgent(nextTurn, nextStep = []) {
  const inbox = {
    nextTurn,
    nextStep,
    prepend(_, message) {
      assert.ok(![...nextTurn, ...nextStep].some(({ id }) => id === message.id), 'the id is pending')
      nextTurn.unshift(message)
    },
    remove: (id) =>
      nextTurn.splice(
        nextTurn.findIndex((message) => message.id === id),
        1,
      ).length > 0,
  }
  return { inbox, steer: () => assert.fail('AGENT_CLOSED') }
}

test('a message that the host has requeued itself is not queued twice', () => {
  const agent = closingAgent([{ id: 'a' }], [{ id: 'b' }])
  for (const id of ['a', 'b', 'c']) putBack(agent, { id })
  assert.deepEqual(agent.inbox.nextTurn, [{ id: 'c' }, { id: 'a' }])
})

test('a message that a closing agent refuses goes back into the queue', () => {
  const agent = closingAgent([{ id: 'a' }])
  assert.throws(() => resend(agent, { id: 'a' }, 'steer'), /AGENT_CLOSED/)
  assert.deepEqual(agent.inbox.nextTurn, [{ id: 'a' }])
})

test('each host’s codes for a refusal and for a signed-out account give their own cause', () => {
  const causes = [
    { code: 'CONTENT_REFUSED' },
    { code: 'CONTENT_FILTER' },
    { code: 'INVALID_REQUEST', status: 400, message: 'Content Exists Risk (request_id: 1)' },
    { code: 'ACCOUNT_SIGN_IN_REQUIRED' },
    { code: 'ACCOUNT_TOKEN_INVALID', status: 401 },
    { code: 'ACCOUNT_QUOTA_EXCEEDED', status: 402 },
    { code: 'AUTH', status: 401 },
    { code: 'SERVER', status: 503, message: 'content moderation failed' },
  ].map(causeOfFailure)
  assert.deepEqual(causes, ['content', 'content', 'content', 'signIn', 'signIn', 'balance', 'key', 'busy'])
})

test('a picture is counted at the most that it costs', () => {
  assert.ok(tokensOf({ content: [{ type: 'image' }] }) >= 1024)
})
