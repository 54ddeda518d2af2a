// Runs the real binary, with a data folder of its own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';

/** The binary that `cargo build` made, unless FOURTHSEAT_BIN names another. */
export function builtBinary(profile = 'debug') {
  if (process.env.FOURTHSEAT_BIN) return process.env.FOURTHSEAT_BIN;
  const metadata = execFileSync('cargo', ['metadata', '--no-deps', '--format-version=1']);
  return path.join(JSON.parse(metadata).target_directory, profile, 'fourthseat');
}

let debugBinary;

export class Server {
  home = mkdtempSync(path.join(tmpdir(), 'fourthseat-'));

  constructor(binary = (debugBinary ??= builtBinary())) {
    this.binary = binary;
    this.options = { cwd: this.home, env: { ...process.env, FOURTHSEAT_HOME: this.home } };
  }

  /** After the first time it takes the same port, as a restarted server does. */
  async start(...flags) {
    const args = ['serve', '--port', this.url?.port ?? '0', ...flags];
    const stdio = ['ignore', 'pipe', 'inherit'];
    this.process = spawn(this.binary, args, { ...this.options, stdio });
    this.exited = once(this.process, 'exit');
    const greeted = once(createInterface(this.process.stdout), 'line');
    const [line] = await Promise.race([greeted, this.exited]);
    if (typeof line !== 'string') throw new Error(`serve ${flags.join(' ')} did not start`);
    this.url = new URL(line.match(/http:\S+/)[0]);
    return this;
  }

  async kill() {
    this.process?.kill('SIGKILL');
    await this.exited;
  }

  /** Runs another of the binary's commands, and gives what it printed. */
  run(args, input = '') {
    return execFileSync(this.binary, args, { ...this.options, input, encoding: 'utf8' });
  }

  /** Puts a pack of these files among the installed ones. */
  install(name, files) {
    const manifest = `name = "${name}"\nversion = "1.2.0"\napi = 1\n${files['pack.toml'] ?? ''}`;
    for (const [file, text] of Object.entries({ ...files, 'pack.toml': manifest })) {
      const place = path.join(this.home, 'packs', name, file);
      mkdirSync(path.dirname(place), { recursive: true });
      writeFileSync(place, text);
    }
  }

  /** The view that a screen would get now. */
  async view() {
    const response = await fetch(new URL('api/views', this.url));
    let text = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes('\n\n')) break;
    }
    return JSON.parse(text.slice('data:'.length, text.indexOf('\n\n')));
  }

  post(version, request) {
    return fetch(new URL('api/taps', this.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ version, request }),
    });
  }

  /** Sets a scene without the page, and gives the view after it. */
  async arrange(...requests) {
    let view = await this.view();
    for (const request of requests) {
      const response = await this.post(view.version, request);
      view = await response.json();
      if (!response.ok) throw new Error(`${JSON.stringify(request)}: ${view.message}`);
    }
    return view;
  }

  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true });
  }
}
