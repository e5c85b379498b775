import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** An endpoint on loopback. It keeps what it is sent in `heard`, and replies through `answer`. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    receiver.heard.push({ method, url, headers, body: await text(request) });
    // A test can block the event loop for longer than an idle connection lasts.
    receiver.answer(response.setHeader('Connection', 'close'));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const receiver = {
    origin: `http://127.0.0.1:${server.address().port}`,
    reset: () => Object.assign(receiver, { heard: [], answer: (response) => response.end() }),
    urls: () => receiver.heard.map(({ url }) => url),
    stop: () => server.close().closeAllConnections(),
  };
  return receiver.reset();
}

export const subscription = (criteria, endpoint, channel = {}, more = {}) => ({
  resourceType: 'Subscription',
  status: 'requested',
  reason: 'To keep the chart up to date',
  criteria,
  channel: { type: 'rest-hook', endpoint, payload: 'application/fhir+json', ...channel },
  ...more,
});
