import { X509Certificate } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createCertificates } from './certificates.js';

it('issues a certificate for localhost and 127.0.0.1', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'headwater-tls-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  const { caFile, certificateFile } = await createCertificates(directory);
  const certificate = new X509Certificate(await readFile(certificateFile));

  expect(certificate.verify(new X509Certificate(await readFile(caFile)).publicKey)).toBe(true);
  expect(certificate.checkHost('localhost')).toBe('localhost');
  expect(certificate.checkIP('127.0.0.1')).toBe('127.0.0.1');
});
