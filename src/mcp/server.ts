// The radiology agent as an MCP server: its tools, and its protocols as resources.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Radiology, Tool } from '../agents/radiology/index.js';
import { VERSION } from '../core/content.js';
import { AnteroomError } from '../core/errors.js';
import { LOOK_UP } from './look-up.js';

const INSTRUCTIONS = [
  'Turns free-text radiology reports into coded findings, by the sections of a protocol.',
  'structure_report does the whole job. To go step by step, call extract_concepts, map_ontology, filter_ontology,',
  'categorize_concepts and generate_report, each with the concepts that the one before returned.',
  'Every result is a draft for a radiologist to check. No tool reads or writes a chart, or alerts anyone.',
].join(' ');

export interface McpOptions {
  radiology: Radiology;
  /** Told of a failure that is not the caller's. The caller is told only that there was one. */
  onFault: (error: unknown) => void;
}

async function call(tool: Tool, input: Record<string, unknown>, { onFault }: McpOptions): Promise<CallToolResult> {
  try {
    const result = await tool.run(input);
    return { structuredContent: result, content: [{ type: 'text', text: JSON.stringify(result) }] };
  } catch (error) {
    const isRefusal = error instanceof AnteroomError;
    if (!isRefusal) onFault(error);
    const text = isRefusal ? error.message : 'Anteroom failed to answer. The cause is in its log.';
    return { isError: true, content: [{ type: 'text', text }] };
  }
}

export function createMcpServer(options: McpOptions): McpServer {
  const { pipeline, tools, protocols } = options.radiology;
  const server = new McpServer(
    { name: 'anteroom', title: 'Anteroom', version: VERSION },
    { instructions: INSTRUCTIONS },
  );
  for (const tool of [pipeline, ...Object.values(tools), LOOK_UP] as Tool[]) {
    const { name, title, description, input: inputSchema, output: outputSchema } = tool;
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(name, { title, description, inputSchema, outputSchema, annotations }, (input) =>
      call(tool, input, options),
    );
  }
  for (const protocol of protocols) {
    const [uri, mimeType] = [`anteroom://protocols/${protocol.id}`, 'application/json'];
    server.registerResource(protocol.id, uri, { title: protocol.title, mimeType }, () => ({
      contents: [{ uri, mimeType, text: JSON.stringify(protocol) }],
    }));
  }
  return server;
}
