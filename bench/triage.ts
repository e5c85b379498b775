// Times one message through the built-in Recipient, Department agent and Inquirer: npx tsx bench/triage.ts
import { inquire, readHistory, shippedDirectory, triageBuiltIn } from '../src/agents/triage/index.js';

const ROUNDS = 200;

const MESSAGES: Record<string, string[]> = {
  'general-hospital': [
    'My left knee has been swollen and stiff for three weeks, worse on stairs. No fever. I take metformin.',
    'my son has had a fever and a cough since Tuesday and is off his food',
    'My TSH came back high and I am tired all the time',
    'Burning when I pee for two days, some pain low down in my belly, and I might be pregnant. No back pain or vomiting.',
  ],
  'chinese-hospital': [
    '左膝盖肿了三个星期，上下楼梯疼得厉害，没有发烧，平时吃二甲双胍。',
    '宝宝八个月，咳嗽发烧三天，不爱吃奶',
    '体检发现甲状腺结节，想复查一下',
    '最近半年反复上腹胀痛，饭后加重，反酸烧心，没有黑便，做过胃镜说是浅表性胃炎。',
  ],
};

for (const [name, messages] of Object.entries(MESSAGES)) {
  const directory = shippedDirectory(name);
  const times: number[] = [];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    for (const text of messages) {
      const started = performance.now();
      const history = readHistory(text, {});
      triageBuiltIn(history, directory);
      await inquire(history, directory);
      // The first half warms the compiler up.
      if (round >= ROUNDS) times.push(performance.now() - started);
    }
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string => (times[Math.floor(share * times.length)] ?? NaN).toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}
