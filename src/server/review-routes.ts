import { Router } from 'express';
import { editDraft, viewReview } from '../workflows/intake/index.js';
import { readWorklist } from '../workflows/worklist/index.js';
import type { RouteDependencies } from './dependencies.js';
import { pageJson } from './page-json.js';

/** The JSON behind the worklist and the review page, mounted at /api. */
export function reviewRoutes({ intake, repositoryOf }: RouteDependencies): Router {
  return Router()
    .use(['/worklist', '/reviews'], pageJson())
    .get('/worklist', async (request, response) => {
      response.json({ items: await readWorklist(intake, await repositoryOf(request)) });
    })
    .get('/reviews/:taskId', async (request, response) => {
      response.json(await viewReview(intake, await repositoryOf(request), request.params.taskId));
    })
    .post('/reviews/:taskId/edits', async (request, response) => {
      response.json(await editDraft(intake, await repositoryOf(request), request.params.taskId, request.body));
    });
}
