import { Command } from 'commander';
import { explain, loadModels } from '../agents/model/index.js';
import { readModelSettings } from '../core/model-settings.js';
import { readSettings } from '../core/settings.js';

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('Check that the configured model answers and honours schemas')
    .action(async () => {
      const settings = readModelSettings(process.env);
      if (!settings) {
        console.log(
          'No model is configured, so the built-in engine does everything. Set ANTEROOM_MODEL and OPENAI_BASE_URL to use one.',
        );
        return;
      }
      const models = await loadModels(settings, { siteDir: readSettings(process.env).siteDir });
      const diagnoses = await models.diagnose();
      for (const diagnosis of diagnoses) console.log(explain(diagnosis));
      if (diagnoses.some(({ failure }) => failure)) process.exitCode = 1;
    });
}
