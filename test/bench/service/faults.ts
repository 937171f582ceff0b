import { parsePaper } from '../../../src/read/parse-paper.js';
import { faultRun } from '../../service/faults/fault-run.js';
import { report } from '../report.js';
import { keyed, STREAM, withServers } from './rig.js';

const PAPERS = 2_500;
const KILLS = 21;

function isReadable([, bytes]: [string, Buffer]): boolean {
  try {
    return Boolean(parsePaper(bytes));
  } catch {
    return false;
  }
}

const papers = new Map(STREAM.slice(0, PAPERS).map(keyed).filter(isReadable));
await withServers(async (servers) => {
  const onFault = (description: string) => console.error(`${new Date().toISOString()} ${description}`);
  const found = await faultRun({ ...servers, papers, kills: KILLS, sessionSeconds: 4, onFault });
  report('good papers', papers.size, { atLeast: 2_000 });
  report('bad messages', found.badMessages);
  report('kills of stage processes', KILLS);
  report(`faults, of ${found.faults}, that struck work in flight`, found.faultsMidWork);
  report('processes that exited by themselves', found.exits, { atMost: 0 });
  report('messages in the rankings topic', found.rankingMessages);
  report('nodes and edges compared', found.graphRows);
  for (const [name, count] of Object.entries(found.errors)) report(name, count, { atMost: 0 });
});
