import { timingSafeEqual } from 'node:crypto';
import Provider, { type Client, type errors, type KoaContextWithOIDC } from 'oidc-provider';
import type { Logger } from 'pino';
import { digestOf } from '../secrets.js';
import type { KeyTable } from '../tables.js';
import { configurationOf, type ProviderOptions } from './configuration.js';
import { finishResponse } from './smart-responses.js';

export function buildProvider(options: ProviderOptions, keys: KeyTable[], logger: Logger): Provider {
  const issuer = new URL(`${options.baseUrl}/auth`);
  const provider = new Provider(issuer.href, configurationOf(options, keys));

  // Addresses, and whether cookies are Secure, follow the public address and never a request's headers.
  provider.OIDCContext.prototype.urlFor = (name, parameters) => provider.urlFor(name, parameters);
  Object.defineProperty(provider.request, 'protocol', { value: issuer.protocol.slice(0, -1) });

  provider.Client.prototype.compareClientSecret = function (this: Client, secret: string): boolean {
    return timingSafeEqual(Buffer.from(digestOf(secret)), Buffer.from(String(this.clientSecret)));
  };

  provider.use(async (ctx, next) => {
    await next();
    await finishResponse(options, ctx as KoaContextWithOIDC);
  });

  // A client is told only that its authentication or grant failed. Whoever sets it up needs the reason.
  provider.on('grant.error', ({ oidc }, { error, error_detail }: errors.OIDCProviderError) =>
    logger.info({ client: oidc.client?.clientId, error, reason: error_detail }, 'token refused'),
  );
  provider.on('server_error', (_ctx, error) => logger.error({ stack: error.stack }, 'authorization failed'));
  return provider;
}
