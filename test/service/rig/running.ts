import { sum } from '../../../src/numbers.js';
import { jsonLines, start } from '../../cli/program.js';
import { eventually } from './eventually.js';

/** One `headwater run` process. */
export class Running {
  readonly program: ReturnType<typeof start>;

  constructor(flags: readonly string[], env: Record<string, string>) {
    this.program = start(['run', '--http-port=0', ...flags], { env });
    const kill = (): void => this.signal('SIGKILL');
    process.once('exit', kill);
    void this.program.done.then(() => process.off('exit', kill));
  }

  get pid(): number {
    return this.program.child.pid as number;
  }

  /** Throws if a line is not JSON. */
  logs(): Record<string, unknown>[] {
    const { stderr } = this.program.output;
    return jsonLines(stderr.slice(0, stderr.lastIndexOf('\n') + 1));
  }

  async get(path: string): Promise<Response> {
    const port = await eventually('the HTTP port', () => {
      if (this.program.child.exitCode !== null) throw new Error(`It has exited: ${this.program.output.stderr}`);
      return this.logs()[0]?.httpPort;
    });
    return fetch(`http://127.0.0.1:${port}${path}`);
  }

  async ready(): Promise<this> {
    await eventually('readiness', async () => (await this.get('/readyz')).ok, { everyMs: 100 });
    return this;
  }

  /** The sum of the series whose name and labels start with this text. */
  async metric(start: string): Promise<number> {
    const lines = (await (await this.get('/metrics')).text()).split('\n').filter((line) => line.startsWith(start));
    return sum(lines, (line) => Number(line.split(' ').at(-1)));
  }

  signal(name: NodeJS.Signals): void {
    this.program.child.kill(name);
  }

  /** Resolves with the exit status. */
  async end(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.signal(signal);
    return (await this.program.done).status;
  }
}
