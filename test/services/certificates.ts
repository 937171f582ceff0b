import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram } from '../../deploy/launcher/program.js';
import type { Certificates } from '../../deploy/launcher/security.js';

const OPENSSL_CONFIG = `[req]
distinguished_name = name
[name]
[authority]
basicConstraints = critical, CA:TRUE
keyUsage = critical, keyCertSign
[server]
basicConstraints = CA:FALSE
extendedKeyUsage = serverAuth
subjectAltName = DNS:localhost, IP:127.0.0.1
`;

/** A new authority, and its certificate for localhost and 127.0.0.1. Both expire in two days. */
export async function createCertificates(directory: string): Promise<Certificates> {
  const [config, caKey, caFile, keyFile, request, certificateFile] = [
    'openssl.cnf',
    'ca.key',
    'ca.pem',
    'server.key',
    'server.csr',
    'server.pem',
  ].map((name) => join(directory, name));
  await mkdir(directory, { recursive: true });
  await writeFile(config, OPENSSL_CONFIG);

  const newKey = ['req', '-config', config, '-newkey', 'rsa:2048', '-nodes', '-sha256'];
  const authority = ['-x509', '-days', '2', '-extensions', 'authority', '-subj', '/CN=Headwater test authority'];
  const signed = ['-req', '-days', '2', '-sha256', '-set_serial', '1', '-extfile', config, '-extensions', 'server'];
  await openssl([...newKey, ...authority, '-keyout', caKey, '-out', caFile]);
  await openssl([...newKey, '-subj', '/CN=localhost', '-keyout', keyFile, '-out', request]);
  await openssl(['x509', ...signed, '-CA', caFile, '-CAkey', caKey, '-in', request, '-out', certificateFile]);
  return { caFile, certificateFile, keyFile };
}

function openssl(args: readonly string[]): Promise<string> {
  return runProgram({ command: 'openssl', args });
}
