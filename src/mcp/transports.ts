import type { IncomingMessage, ServerResponse } from 'node:http';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpServer, type McpOptions } from './server.js';

export async function serveOverStdio(options: McpOptions): Promise<void> {
  await createMcpServer(options).connect(new StdioServerTransport());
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
