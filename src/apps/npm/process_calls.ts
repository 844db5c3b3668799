// The engine's other calls: memory, time, chance, the environment and signals.
import { fail } from "./errors";
import type { Host } from "./host";
import type { Calls, Memory } from "./memory";

const PAGE_BYTES = 65536;
const MOST_BYTES = 2 ** 31;

/** The C library imports these for cases that janken never meets. */
const UNUSED = [
  "__call_sighandler", "__syscall_chmod", "__syscall_chown32", "__syscall_fstatat64", "strftime_l",
];

/** On Windows and in macOS's applications, no variable names the user's language. */
function variables(): Buffer[] {
  const named = { ...process.env };
  if (process.platform !== "linux") {
    named.LANG ??= Intl.DateTimeFormat().resolvedOptions().locale.replace("-", "_");
  }
  return Object.entries(named).map(([name, value]) => Buffer.from(`${name}=${value}`));
}

export function processCalls(memory: Memory, host: Host): { system: Calls; wasi: Calls } {
  const readClock = (clock: number, to: number) => {
    const nanoseconds = clock === 0 ? BigInt(Date.now()) * 1000000n : process.hrtime.bigint();
    memory.setWord(to, Number(nanoseconds / 1000000000n));
    memory.setWord(to + 4, Number(nanoseconds % 1000000000n));
  };
  const system: Calls = {
    ...Object.fromEntries(UNUSED.map((name) => [name, () => fail("ENOSYS")])),
    abort() {
      throw new WebAssembly.RuntimeError("janken aborted");
    },
    emscripten_memcpy_big: (to: number, from: number, size: number) =>
      void memory.HEAPU8.copyWithin(to, from, from + size),
    emscripten_get_heap_max: () => MOST_BYTES,
    emscripten_resize_heap(needed: number) {
      const size = memory.HEAPU8.length;
      const wanted = Math.max(needed >>> 0, Math.min(1.2 * size, MOST_BYTES));
      try {
        return memory.exports.memory.grow(Math.ceil((wanted - size) / PAGE_BYTES));
      } catch {
        return 0;
      }
    },
    clock_gettime: readClock,
    __clock_gettime: readClock,
    // The numbers only seed a game, and Node's `crypto` is slow to load.
    getentropy: (to: number, size: number) =>
      memory.span(to, size).forEach((_, i, bytes) => (bytes[i] = 256 * Math.random())),
    host_umask: () => process.umask(),
    host_user: () => process.geteuid?.() ?? 0,
    host_kill: (id: number, signal: number) => void process.kill(id, signal),
    host_hold_signals: () => host.holdSignals(),
    host_handle(signal: number, handler: number) {
      const table = memory.exports.__indirect_function_table;
      const call = () => (table.get(handler) as (signal: number) => void)(signal);
      host.handle(signal, handler === 0 ? undefined : call);
    },
  };
  const wasi: Calls = {
    environ_sizes_get(count: number, size: number) {
      const all = variables();
      memory.setWord(count, all.length);
      memory.setWord(size, all.reduce((sum, each) => sum + each.length + 1, 0));
    },
    environ_get: (list: number, to: number) => variables().forEach((each, i) => {
      memory.setWord(list + 4 * i, to);
      to += memory.setText(to, each);
    }),
  };
  return { system, wasi };
}
