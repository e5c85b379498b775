import type { IncomingMessage, ServerResponse } from 'node:http';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpServer, type McpOptions } from './server.js';

export async function serveOverStdio(options: McpOptions, warn: (message: string) => void): Promise<void> {
  const transport = new StdioServerTransport();
  // The SDK's own message may quote the input, and clients keep this stream in a log.
  transport.onerror = () => warn('A message was not read. Each must be one line of JSON-RPC, of at most 10 MiB.');
  await createMcpServer(options).connect(transport);
}

/** Answers one request with a server of its own, so that nothing is shared between callers. */
export async function answerOverHttp(
  request: IncomingMessage,
  response: ServerResponse,
  message: unknown,
  options: McpOptions,
): Promise<void> {
  const server = createMcpServer(options);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.on('close', () => void server.close().catch(options.onFault));
  await server.connect(transport);
  await transport.handleRequest(request, response, message);
}
