import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Loads a package of tools/bench/package.json, which the type check must not need installed. */
export const load = createRequire(import.meta.url);

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/** @param {number} number */
export const whole = (number) => Math.round(number).toLocaleString('en');

/**
 * The milliseconds that all the threads of a process have computed, in user and kernel mode.
 * @param {number} pid
 */
export function cpuTime(pid) {
  const [user, kernel] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  const millisecondsATick = 10;
  return (Number(user) + Number(kernel)) * millisecondsATick;
}

/**
 * A process's resident memory, in MiB.
 * @param {number} pid
 */
export function memory(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/**
 * The most that it has ever been.
 * @param {number} pid
 */
export function peakMemory(pid) {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/**
 * Does `count` jobs, `width` at a time.
 * @template T
 * @param {number} count
 * @param {number} width
 * @param {(index: number) => Promise<T>} job
 */
export async function inParallel(count, width, job) {
  /** @type {T[]} */
  const results = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await job(index);
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}
