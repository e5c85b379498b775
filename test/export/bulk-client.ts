export const lines = (text) => text.split('\n').slice(0, -1);

export const text = (request) =>
  request.buffer(true).parse((response, done) => {
    const pieces = [];
    response.on('data', (piece) => pieces.push(piece)).on('end', () => done(null, Buffer.concat(pieces).toString()));
  });

export const pathOf = (url) => new URL(url).pathname;

/** Sends a kick-off, and gives the path of its status. */
export async function kickOff(request) {
  const reply = await request;
  if (reply.status !== 202) throw new Error(`${reply.status} ${reply.text}`);
  return pathOf(reply.headers['content-location']);
}

/** Waits for an export, and downloads its files as lists of lines. */
export async function collect(site, client, status) {
  await site.services.jobs.drain();
  const { body: manifest } = await client.get(status).expect(200);
  async function download(items) {
    const all = [];
    for (const { url, count } of items) {
      const found = lines((await text(client.get(pathOf(url))).expect(200)).body);
      expect(found).toHaveLength(count);
      all.push(...found);
    }
    return all;
  }
  const output = await download(manifest.output);
  return {
    manifest,
    output,
    references: output.map((line) => JSON.parse(line)).map(({ resourceType, id }) => `${resourceType}/${id}`),
    deleted: (await download(manifest.deleted)).map((line) => JSON.parse(line)),
    errors: (await download(manifest.error)).map((line) => JSON.parse(line).issue[0].diagnostics),
  };
}
