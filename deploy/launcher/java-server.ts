import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LaunchError } from './errors.js';
import { recordedPid } from './pid-file.js';
import { poll } from './poll.js';
import { isFree, LOOPBACK } from './ports.js';
import { type CommandLine, lastLines } from './program.js';
import { type Probe, untilAnswering } from './readiness.js';

const STOP_TIMEOUT_MS = 60_000;
const RELEASE_TIMEOUT_MS = 5_000;

export interface ServerRecipe {
  readonly name: string;
  readonly address: string;
  /** Holds the configuration, the data, the log and the pid file. */
  readonly home: string;
  readonly ports: readonly number[];
  /** Writes the configuration, creates the data on first use, and gives the command to run. */
  readonly prepare: () => Promise<CommandLine>;
  readonly probe: Probe;
}

export interface StartOptions {
  /** In a process group of its own, so that it outlives the terminal. */
  readonly detached?: boolean;
}

/** A server process known by the pid file in its home, so one process can start it and another stop it. */
export class JavaServer {
  constructor(readonly recipe: ServerRecipe) {}

  get pid(): number | undefined {
    return recordedPid(this.pidFile, `${this.mark} `);
  }

  get logFile(): string {
    return join(this.recipe.home, 'server.log');
  }

  /** Resolves once the server answers. One that already runs is only checked. */
  async start(options: StartOptions = {}): Promise<void> {
    const { name, probe } = this.recipe;
    const child = this.pid === undefined ? await this.launch(options) : undefined;
    // A process has no command line in its first moments, so `pid` would take a new one for dead.
    const alive = (): boolean => (child ? (child.exitCode ?? child.signalCode) === null : this.pid !== undefined);
    try {
      await untilAnswering(name, probe, alive);
    } catch (cause) {
      if (child) await this.kill();
      const log = lastLines(readFileSync(this.logFile, 'utf8'));
      throw new LaunchError('failed', `${(cause as Error).message}\nThe end of ${this.logFile}:\n${log}`, { cause });
    }
  }

  /** A clean shutdown, or SIGKILL after a minute. */
  async stop(): Promise<void> {
    if (!(await this.end('SIGTERM'))) await this.kill();
  }

  async kill(): Promise<void> {
    if (!(await this.end('SIGKILL'))) throw new LaunchError('failed', `${this.recipe.name} outlived SIGKILL.`);
  }

  /** Whether there was a process to signal. */
  signal(signal: NodeJS.Signals): boolean {
    const { pid } = this;
    try {
      return pid !== undefined && process.kill(pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false;
      throw error;
    }
  }

  async requireFreePorts(): Promise<void> {
    const { name, ports } = this.recipe;
    for (const port of ports) {
      if (await isFree(port)) continue;
      const message = `${name} needs ${LOOPBACK}:${port}, but another program listens there. Stop it and try again.`;
      throw new LaunchError('port-taken', message);
    }
  }

  private get pidFile(): string {
    return join(this.recipe.home, 'server.pid');
  }

  private get mark(): string {
    return `-Dheadwater.home=${this.recipe.home}`;
  }

  private async launch({ detached = false }: StartOptions): Promise<ChildProcess> {
    const { home, prepare } = this.recipe;
    await this.requireFreePorts();
    mkdirSync(home, { recursive: true });
    const { command, args } = await prepare();
    const log = openSync(this.logFile, 'a');
    const child = spawn(command, [this.mark, ...args], { cwd: home, detached, stdio: ['ignore', log, log] });
    closeSync(log);
    child.unref();
    await once(child, 'spawn');
    writeFileSync(this.pidFile, String(child.pid));
    return child;
  }

  private async end(signal: NodeJS.Signals): Promise<boolean> {
    if (this.signal(signal)) {
      if (!(await poll(() => this.pid === undefined, STOP_TIMEOUT_MS))) return false;
      // A dying process loses its command line before it closes its sockets.
      for (const port of this.recipe.ports) await poll(() => isFree(port), RELEASE_TIMEOUT_MS);
    }
    rmSync(this.pidFile, { force: true });
    return true;
  }
}
