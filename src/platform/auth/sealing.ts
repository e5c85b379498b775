// Encryption at rest, for the secrets that Anteroom must read back and so cannot keep as digests.
import { hkdfSync } from 'node:crypto';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { AnteroomError } from '../../core/errors.js';

const keyFrom = (secretKey: string): Uint8Array => new Uint8Array(hkdfSync('sha256', secretKey, '', 'sealing', 32));

/** A JSON value as a JWE. */
export function seal(secretKey: string, value: unknown): Promise<string> {
  return new CompactEncrypt(Buffer.from(JSON.stringify(value)))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyFrom(secretKey));
}

/** `remedy` says what to do if the key is lost. */
export async function unseal<Value>(secretKey: string | undefined, sealed: string, remedy: string): Promise<Value> {
  const { plaintext } = await compactDecrypt(sealed, keyFrom(secretKey ?? '')).catch((cause: unknown) => {
    const message = `A stored secret was encrypted with another ANTEROOM_SECRET_KEY. Set that key again, or ${remedy}.`;
    throw new AnteroomError('transient', message, { cause });
  });
  return JSON.parse(Buffer.from(plaintext).toString()) as Value;
}
