import { type Request, Router } from 'express';
import type { Access, Auth } from '../../platform/auth/index.js';

export function authRoutes({ accessOf }: { auth: Auth; accessOf: (request: Request) => Promise<Access> }): Router {
  return Router().get('/auth/me', async (request, response) => {
    response.json((await accessOf(request)).caller.user);
  });
}
