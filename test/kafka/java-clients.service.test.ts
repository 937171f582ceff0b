import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import type { CommandLine } from '../../deploy/launcher/program.js';
import { headwater, jsonLines, scratch } from '../cli/program.js';
import { cite, tei } from '../fixtures/tei.js';
import { deploy } from '../service/rig/for-test.js';
import { consoleConsumer, consoleProducer } from '../services/console-clients.js';
import { describeWithJava, describeWithServices } from '../services/suites.js';

const CODECS = ['gzip', 'snappy', 'lz4', 'zstd'] as const;

function oneLinePaper(title: string, bytes: number): string {
  let text = '';
  for (let n = 1; text.length < bytes; n++) {
    const sentence = `Gauge ${n} read ${(n * 2_654_435_761) % 1_000_003} units, which the survey of that river noted.`;
    text += `<p>${sentence.repeat(3)}${n % 50 === 1 ? ` We follow ${cite(n % 3)}.` : ''}</p>`;
  }
  const entries = ['Tides of the inner sea', 'Counting the rain', 'Silt and its ways'].map((name) => ({ title: name }));
  return tei({ title, entries, body: `<div><head>Method</head>${text}</div>` }).replaceAll('\n', ' ');
}

async function runJava({ command, args }: CommandLine, input = ''): Promise<string> {
  const running = promisify(execFile)(command, [...args], { maxBuffer: 2 ** 26, timeout: 90_000 });
  running.child.stdin?.end(input);
  return (await running).stdout;
}

describeWithServices("Kafka's own Java clients", ({ brokers }) => {
  describeWithJava('as the two ends', () => {
    it('carry small and 5 MB papers in each codec, to the same rankings as trace', async () => {
      const deployment = deploy(brokers);
      await deployment.run().ready();
      const files: Record<string, string> = {};
      for (const [index, compression] of CODECS.entries()) {
        const lines = [2_000, 5_000_000].map((bytes) => {
          const key = `${index}-${compression}-${bytes}`;
          files[`${key}.xml`] = oneLinePaper(`A study of ${bytes} bytes packed by ${compression}`, bytes);
          return `${key}\t${files[`${key}.xml`]}\n`;
        });
        const args = ['--reader-property=parse.key=true'];
        await runJava(
          await consoleProducer({ brokers, topic: deployment.topic('papers'), compression, args }),
          lines.join(''),
        );
      }

      const printed = await runJava(
        await consoleConsumer({ brokers, topic: deployment.topic('rankings'), maxMessages: 8 }),
      );
      const traced = await headwater(['trace', scratch(onTestFinished, files), '--format=jsonl']);
      expect(jsonLines(printed)).toHaveLength(8);
      expect(jsonLines(printed)).toEqual(jsonLines(traced.stdout));
    });
  });
});
