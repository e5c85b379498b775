import compression from 'compression';
import express, { type Request, Router } from 'express';
import { z } from 'zod';
import { parseAs } from '../core/parse.js';
import type { Access } from '../platform/auth/index.js';
import { type IntakePass, readPass } from '../platform/auth/intake-passes.js';
import type { Repository } from '../platform/fhir/index.js';
import {
  accessOfPass,
  editDraft,
  openLink,
  readWorklist,
  submitTurn,
  viewIntake,
  viewReview,
} from '../workflows/intake/index.js';
import { bearerOf } from './bearer.js';
import type { Services } from './services.js';

const OPENING = z.object({ link: z.string(), birthDate: z.iso.date('must be a date such as 1980-01-31') });

/** The JSON behind our own pages, mounted at /api. The patient holds a pass, and staff a SMART token. */
export function intakeRoutes({
  intake,
  fhir,
  db,
  clock,
  accessOf,
}: Services & { accessOf: (request: Request) => Promise<Access> }): Router {
  const asPatient = (pass: IntakePass): Repository => fhir.repositoryFor(accessOfPass(pass));
  const passOf = (request: Request): Promise<IntakePass> => readPass(db, 'token', bearerOf(request), clock());
  const asStaff = async (request: Request): Promise<Repository> => fhir.repositoryFor(await accessOf(request));

  return Router()
    .use(
      ['/intake', '/worklist', '/reviews'],
      compression(),
      express.json({ limit: '200kb' }),
      (_request, response, next) => {
        response.set('Cache-Control', 'no-store');
        next();
      },
    )
    .get(
      '/intake/notice',
      (_request, response) => void response.json({ emergency: intake.content.wording.emergencyLine }),
    )
    .post('/intake/open', async (request, response) => {
      const { link, birthDate } = parseAs(OPENING, request.body, 'The link was not opened');
      const pass = await readPass(db, 'link', link, clock());
      response.json({ token: await openLink(asPatient(pass), pass, link, birthDate) });
    })
    .get('/intake', async (request, response) => {
      const pass = await passOf(request);
      response.json(await viewIntake(intake, asPatient(pass), pass));
    })
    .post('/intake/turns', async (request, response) => {
      const pass = await passOf(request);
      response.json(await submitTurn(intake, asPatient(pass), pass, request.body));
    })
    .get('/worklist', async (request, response) => {
      response.json({ items: await readWorklist(intake, await asStaff(request)) });
    })
    .get('/reviews/:taskId', async (request, response) => {
      response.json(await viewReview(intake, await asStaff(request), request.params.taskId));
    })
    .post('/reviews/:taskId/edits', async (request, response) => {
      response.json(await editDraft(intake, await asStaff(request), request.params.taskId, request.body));
    });
}
