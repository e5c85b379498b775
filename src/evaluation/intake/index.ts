import { loadIntakeContent } from '../../agents/intake/index.js';
import { loadForms } from '../../clinical/forms/index.js';
import type { Bench, Player } from '../bench.js';
import type { Scores } from '../results.js';
import { compare } from './errors.js';
import { playInterview } from './interview.js';
import { scriptPlayer, virtualPlayer } from './players.js';
import { referenceOf } from './reference.js';
import type { Scenario } from './scenario.js';
import { scoreIntake } from './scores.js';

export { SCENARIO_FORMAT } from './scenario.js';

export async function evaluateIntake(scenarios: Scenario[], player: Player, bench: Bench): Promise<Scores> {
  const content = loadIntakeContent(bench.siteDir, bench.models);
  const form = loadForms(bench.siteDir).intake;
  const outcomes = await bench.each(`Intake (${player})`, scenarios, async (scenario) => {
    const reference = referenceOf(scenario, content.terminology);
    const role = { scenario, reference, content };
    const reply = player === 'script' ? scriptPlayer(role) : virtualPlayer(role, form, bench);
    const { recorded, ...played } = await playInterview(scenario, reference, reply, form, content);
    return { scenario, reference, ...played, elements: compare(scenario, reference, recorded, content.terminology) };
  });
  const scores = scoreIntake(outcomes, bench.statistics);
  // A misspelt label would otherwise pass for the intake's omission.
  const rows = outcomes.flatMap(({ scenario, reference }) =>
    reference.filter(({ concepts }) => concepts.length === 0).map(({ field, label }) => [scenario.id, field, label]),
  );
  return {
    ...scores,
    listings: [
      ...scores.listings,
      { title: 'Labels that the terminology lacks', columns: ['Case', 'Field', 'Label'], rows },
    ],
  };
}
