import { stringify } from 'node:querystring';
import { Router } from 'express';
import { AnteroomError } from '../../core/errors.js';
import { ROUTES } from '../../platform/auth/index.js';
import { parseForm, queryOf } from './browser.js';
import type { SignInDependencies } from './dependencies.js';

/** Node refuses 16 kB of headers, and the browser's own take some of that. */
const MAX_QUERY_LENGTH = 12_000;

/** What must happen to a browser's request before the OAuth server sees it. */
export function browserEndpointRoutes({ auth }: SignInDependencies): Router {
  const endpoints = [ROUTES.authorization, ROUTES.end_session];
  return (
    Router()
      // A form from another site arrives without the session's cookie. The GET that follows has it.
      .post(endpoints, parseForm, (request, response) => {
        const query = stringify(request.body);
        if (query.length > MAX_QUERY_LENGTH) {
          throw new AnteroomError('too-long', `The request is longer than ${MAX_QUERY_LENGTH} characters.`);
        }
        response.redirect(303, `${auth.baseUrl}/auth${request.path}?${query}`);
      })
      .get(endpoints, (request, _response, next) => {
        if ([...queryOf(request).values()].some((value) => value.includes('\0'))) {
          throw new AnteroomError('invalid', 'The request holds a NUL character.');
        }
        next();
      })
  );
}
