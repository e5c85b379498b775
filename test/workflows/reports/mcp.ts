import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { messageOf } from '../../support/clinic.js';

const TEXT = 'Small left pneumothorax. The heart is enlarged.';
const STEPS = ['check_cache', 'map_ontology', 'filter_ontology', 'categorize_concepts'];
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };

export function mcpTests(world) {
  const transports = {
    stdio: () =>
      new StdioClientTransport({
        command: process.execPath,
        args: [resolve('bin/anteroom.js'), 'mcp'],
        // A data folder that cannot exist shows that it opens no database.
        env: { ANTEROOM_DATA_DIR: resolve('package.json', 'data') },
      }),
    HTTP: async () =>
      new StreamableHTTPClientTransport(new URL('/mcp', world.site.origin), {
        requestInit: { headers: { authorization: `Bearer ${await world.site.token('system/DiagnosticReport.r')}` } },
      }),
  };

  describe.each(Object.keys(transports))('MCP over %s', (name) => {
    const client = new Client({ name: 'test', version: '1' });
    const call = async (tool, input) => (await client.callTool({ name: tool, arguments: input })).structuredContent;
    let tools;
    beforeAll(async () => {
      await client.connect(await transports[name]());
      // Once it has listed them, the client checks every result against its tool's schema.
      ({ tools } = await client.listTools());
    });
    afterAll(() => client.close());

    test('it offers the six tools, the pipeline, look-up and the protocols', async () => {
      const names = ['structure_report', 'extract_concepts', ...STEPS, 'generate_report', 'look_up_terms'];
      expect(tools.map((tool) => tool.name)).toEqual(names);
      expect(Object.keys(tools[0].inputSchema.properties)).toContain('text');
      const { contents } = await client.readResource({ uri: 'anteroom://protocols/chest-abcdef' });
      expect(JSON.parse(contents[0].text).sections[0].id).toBe('A');
    });

    test('the tools in turn give the report that the pipeline gives', async () => {
      let { concepts } = await call('extract_concepts', { text: TEXT });
      for (const step of STEPS) ({ concepts } = await call(step, { concepts }));
      const { report } = await call('generate_report', { concepts });
      expect(report.findings.map(({ section, critical }) => [section, critical])).toEqual([
        ['B', true],
        ['C', false],
      ]);
      expect((await call('structure_report', { text: TEXT })).report).toEqual(report);
    });

    test('a term is found by its words, and again by its code', async () => {
      const [term] = (await call('look_up_terms', { query: 'pneumothorax' })).terms;
      expect((await call('look_up_terms', { query: term.codes[0].code, limit: 1 })).terms).toEqual([term]);
    });

    test.each([
      [{ text: TEXT, protocol: 'knee' }, 'There is no protocol "knee"'],
      [{ text: 'x'.repeat(50_001) }, 'at most 50000 characters'],
      [{}, 'either text or concepts'],
    ])('bad input is an error that names its cause (%#)', async (input, message) => {
      const { isError, content } = await client.callTool({ name: 'structure_report', arguments: input });
      expect([isError, content[0].text]).toEqual([true, expect.stringContaining(message)]);
    });
  });

  describe('/mcp', () => {
    const post = (caller) => caller.post('/mcp').accept('application/json, text/event-stream');

    test('it needs a token that reads reports and is not a patient’s', async () => {
      const { site, room } = world;
      await post(site.anonymous()).send(PING).expect(401).expect('WWW-Authenticate', 'Bearer');
      await post(await site.as('system/Patient.r'))
        .send(PING)
        .expect(403);
      await post(await site.as('patient/*.rs', 'Patient/one'))
        .send(PING)
        .expect(403);
      await post(room.ehr).set('Origin', 'https://elsewhere.example').send(PING).expect(403);
    });

    test('it keeps no session, and refuses batches and large messages', async () => {
      const { ehr } = world.room;
      const { headers, body } = await post(ehr).send(PING).expect(200);
      expect([headers['mcp-session-id'], body.result]).toEqual([undefined, {}]);
      await ehr.get('/mcp').expect(405);
      expect(messageOf(await post(ehr).send([PING, PING]).expect(400))).toContain('not a batch');
      await post(ehr)
        .send({ ...PING, params: { padding: 'x'.repeat(2 ** 21) } })
        .expect(413);
    });
  });
}
