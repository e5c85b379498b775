import { once } from 'node:events';
import express from 'express';

/** A reply of the Conversation Agent that says nothing, with `changes` over it. */
export const conversation = (changes = {}) => ({
  language: 'en',
  intent: 'other',
  corrects: false,
  findings: [],
  answers: [],
  emergency: null,
  next: null,
  ...changes,
});

export const finding = (quote, name, more = {}) => ({
  quote,
  words: quote,
  kind: 'symptom',
  name,
  status: 'present',
  detail: null,
  relative: null,
  ...more,
});

export function completion(message, finish_reason = 'stop') {
  const usage = { prompt_tokens: 100, completion_tokens: 10 };
  return {
    model: 'test-model',
    usage,
    choices: [{ index: 0, finish_reason, message: { role: 'assistant', ...message } }],
  };
}

/**
 * An OpenAI-compatible server on loopback. Each request takes the next of `replies`: an object or a text to send as
 * the content, or a function of the express response and the agent's input. With none left it finds nothing.
 */
export async function startModelServer() {
  const model = { requests: [], replies: [], probe: { signal: 'amber-7', ready: true } };
  const app = express().post('/v1/chat/completions', express.json({ limit: '5mb' }), async (request, response) => {
    const { body } = request;
    const isProbe = body.messages[0].role === 'user';
    if (!isProbe) model.requests.push(body);
    let reply = isProbe ? model.probe : (model.replies.shift() ?? conversation());
    if (typeof reply === 'function') reply = await reply(response, isProbe || JSON.parse(body.messages[1].content));
    if (reply === undefined || reply === response) return;
    response.json(completion({ content: typeof reply === 'string' ? reply : JSON.stringify(reply) }));
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(model, {
    environment: { ANTEROOM_MODEL: 'test-model', OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` },
    /** Forgets earlier requests, and queues these replies. */
    willReply: (...replies) => void Object.assign(model, { requests: [], replies }),
    stop: () => server.close().closeAllConnections(),
  });
}
