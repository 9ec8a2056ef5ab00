// The real binary, on a database and a loopback port of its own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const BINARY = process.env.ASTRALIDA_BINARY ?? fileURLToPath(new URL('../../target/debug/astralida', import.meta.url));

export class Site {
  url = 'http://127.0.0.1:0';
  folder = mkdtempSync(join(tmpdir(), 'astralida-'));
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #process;
  #flags;

  /** @param {string[]} flags more flags for `astralida serve` */
  constructor(flags = []) {
    this.#flags = flags;
  }

  get pid() {
    return Number(this.#process?.pid);
  }

  /** Starts it, at the same address as before if it has already run. */
  async start() {
    const child = spawn(BINARY, ['serve', '--listen', new URL(this.url).host, ...this.#flags], {
      cwd: this.folder,
      env: { ASTRALIDA_RATE_LIMITS: 'off', ASTRALIDA_TEST_DICE: 'true', ASTRALIDA_LOG: 'warn', ...process.env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#process = child;
    for await (const line of createInterface(child.stdout)) {
      this.url = line.slice(line.indexOf('http://'));
      return this;
    }
    throw new Error('the site did not start');
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal = 'SIGKILL') {
    const child = this.#process;
    if (child?.kill(signal)) await once(child, 'exit');
  }

  /**
   * Runs another subcommand on this site's database, and gives what it printed.
   * @param {string[]} command
   */
  operate(...command) {
    return execFileSync(BINARY, command, { cwd: this.folder, encoding: 'utf8' });
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
