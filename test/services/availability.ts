import { existsSync } from 'node:fs';
import { LaunchError } from '../../deploy/launcher/errors.js';
import { jarsOf } from '../../deploy/launcher/jars.js';
import { findJava } from '../../deploy/launcher/java.js';

/** Why servers cannot run on Java here, if they cannot. Throws in the project's own CI, where nothing may skip. */
export async function whyNoJavaServers(): Promise<string | undefined> {
  try {
    await findJava();
    await Promise.all([jarsOf('kafka'), jarsOf('neo4j')]);
    return undefined;
  } catch (error) {
    const required = Boolean(process.env.CI) && existsSync(new URL('../../../shared', import.meta.url));
    if (required || !(error instanceof LaunchError)) throw error;
    return error.message;
  }
}
