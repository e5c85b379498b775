// Asks, checks, sends an invalid reply back with the reasons, and gives up in time.
import { z } from 'zod';
import { AnteroomError } from '../../core/errors.js';
import { AGENTS, type AgentName, type ModelSettings } from '../../core/model-settings.js';
import { type ChatMessage, type Complete, connect } from './completion.js';
import type { Diagnosis, ModelOutcome, Models, ModelTask, ModelUse } from './models.js';
import { loadPrompts, type Prompt } from './prompts.js';

const MOST_RETRIES = 2;
const MOST_REASONS = 8;

function checkReply<Schema extends z.ZodType, Result>(
  content: string,
  { schema, check }: Pick<ModelTask<Schema, Result>, 'schema' | 'check'>,
): { result?: Result; reasons: string[] } {
  let json: unknown;
  try {
    json = JSON.parse(content);
  } catch {
    return { reasons: ['The reply is not JSON.'] };
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success)
    return { reasons: parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`) };
  const reasons: string[] = [];
  const result = check(parsed.data, (reason) => void reasons.push(reason));
  return reasons.length > 0 ? { reasons } : { result, reasons };
}

// The prompt does not describe the schema, so only a server that enforces schemas can meet it.
const PROBE = z.strictObject({ signal: z.enum(['amber-7', 'violet-3']), ready: z.boolean() });

export interface ModelOptions {
  siteDir?: string;
  /** Hears of every task, for the log. */
  onUse?(this: void, use: ModelUse): void;
}

class CheckedModels implements Models {
  readonly #settings: ModelSettings;
  readonly #options: ModelOptions;
  readonly #complete: Complete;
  readonly #prompts: Map<string, Prompt>;

  constructor(settings: ModelSettings, options: ModelOptions) {
    this.#settings = settings;
    this.#options = options;
    this.#complete = connect(settings);
    this.#prompts = loadPrompts(options.siteDir);
  }

  serves(agent: AgentName): boolean {
    return agent in this.#settings.models;
  }

  async run<Schema extends z.ZodType, Result>(task: ModelTask<Schema, Result>): Promise<ModelOutcome<Result>> {
    const { agent, step, schema, input } = task;
    const { text, version } = this.#promptNamed(step ? `${agent}-${step}` : agent);
    const engine = this.#settings.models[agent] ?? '';
    const use: ModelUse = {
      agent,
      engine,
      prompt: version,
      calls: 0,
      inputTokens: 0,
      outputTokens: 0,
      milliseconds: 0,
    };
    const [started, deadline] = [performance.now(), this.#deadline()];
    const messages: ChatMessage[] = [
      { role: 'system', content: text },
      { role: 'user', content: JSON.stringify(input) },
    ];
    let result: Result | undefined;
    while (result === undefined && !use.failure) {
      const {
        content = '',
        failure,
        inputTokens,
        outputTokens,
      } = await this.#complete(engine, schema, messages, deadline);
      use.calls++;
      use.inputTokens += inputTokens;
      use.outputTokens += outputTokens;
      const checked = failure ? { reasons: [] } : checkReply(content, task);
      result = checked.result;
      if (result === undefined) use.failure = failure ?? (use.calls > MOST_RETRIES ? 'invalid' : undefined);
      const correction = JSON.stringify({ rejected: checked.reasons.slice(0, MOST_REASONS) });
      messages.push({ role: 'assistant', content }, { role: 'user', content: correction });
    }
    use.milliseconds = Math.round(performance.now() - started);
    this.#options.onUse?.(use);
    return { use, result };
  }

  diagnose(): Promise<Diagnosis[]> {
    const { models } = this.#settings;
    const messages: ChatMessage[] = [{ role: 'user', content: 'Say briefly, in JSON, that you are ready.' }];
    return Promise.all(
      [...new Set(Object.values(models))].map(async (model) => {
        const started = performance.now();
        const { content = '', failure, detail } = await this.#complete(model, PROBE, messages, this.#deadline());
        const honoursSchema = checkReply(content, { schema: PROBE, check: () => true }).result;
        return {
          model,
          agents: AGENTS.filter((agent) => models[agent] === model),
          failure: failure ?? (honoursSchema ? undefined : 'invalid'),
          detail,
          milliseconds: Math.round(performance.now() - started),
        };
      }),
    );
  }

  #promptNamed(name: string): Prompt {
    const prompt = this.#prompts.get(name);
    if (!prompt) throw new AnteroomError('invalid', `prompts/${name}.md is missing`);
    return prompt;
  }

  #deadline(): AbortSignal {
    return AbortSignal.timeout(Math.ceil(this.#settings.timeoutSeconds * 1000));
  }
}

export const createModels = (settings: ModelSettings, options: ModelOptions): Models =>
  new CheckedModels(settings, options);
