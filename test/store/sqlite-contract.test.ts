import { describe } from 'vitest';
import { openStore } from '../../src/store/open-store.js';
import { storeContract } from './contract.js';
import { temporaryPaths } from './temporary-paths.js';

const newPath = temporaryPaths();

describe('SQLite in memory', () => storeContract(() => openStore()));
describe('SQLite in a file', () => storeContract(() => openStore(newPath())));
