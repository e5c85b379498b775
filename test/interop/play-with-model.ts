// One visit that a stand-in for a language model reads, so that the judge also sees how such facts are labelled.
import { readSettings } from '../../src/core/settings.js';
import { startServer } from '../../src/server/index.js';
import { clinicAt } from '../conformance/clinic.js';
import { conversation, finding, startModelServer } from '../support/model-server.js';

const model = await startModelServer();
Object.assign(process.env, model.environment, { OPENAI_API_KEY: 'unused' });
model.willReply(conversation({ findings: [finding('a jackhammer upstairs', 'headache')] }));
const settings = readSettings(process.env);
const server = await startServer(settings);

const { register, interview, reviewAndSign } = clinicAt(settings.baseUrl, process.env.CLINICIAN_TOKEN);
const answers = { opening: 'There is a jackhammer upstairs', 'confirm.reading': 'Yes' };
await reviewAndSign(await interview(await register('Oona', 'female', '1948-02-02'), answers, { turns: 3 }));
await server.stop();
model.stop();
