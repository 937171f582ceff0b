import { describe } from 'vitest';
import { temporaryPaths } from '../store/temporary-paths.js';
import { upkeepContract } from './upkeep-contract.js';

const newPath = temporaryPaths();

describe('upkeep of a SQLite store', () => upkeepContract(async () => newPath()));
