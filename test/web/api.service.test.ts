import { describeWithServices } from '../services/suites.js';
import { emptyNeo4j } from '../store/neo4j-database.js';
import { apiContract } from './api-contract.js';

describeWithServices('the API on Neo4j', ({ neo4jUrl }) =>
  apiContract(async () => {
    await emptyNeo4j(neo4jUrl);
    return ['--store', neo4jUrl];
  }),
);
