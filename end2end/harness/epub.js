// The W3C's validator for EPUB.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Debian's `epubcheck` is only a link to this, which not every kernel can run. */
const JAR = '/usr/share/java/epubcheck.jar';

/**
 * Fails with the validator's findings, if it has any.
 * @param {Buffer} book
 */
export function checkEpub(book) {
  const folder = mkdtempSync(join(tmpdir(), 'astralida-epub-'));
  const [program, ...flags] = existsSync(JAR) ? ['java', '-jar', JAR] : ['epubcheck'];
  try {
    writeFileSync(join(folder, 'story.epub'), book);
    execFileSync(program, [...flags, '--failonwarnings', join(folder, 'story.epub')]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
