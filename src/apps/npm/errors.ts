// Node's errors as the numbers of the engine's C library, which are those of WASI.

const NUMBERS: Record<string, number> = {
  EACCES: 2, EAGAIN: 6, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINTR: 27,
  EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENFILE: 41, ENODEV: 43,
  ENOENT: 44, ENOMEM: 48, ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54, ENOTTY: 59, ENXIO: 60, EPERM: 63,
  EPIPE: 64, ERANGE: 68, EROFS: 69, ESPIPE: 70, ESRCH: 71, ETXTBSY: 74, EXDEV: 75,
  EOF: 64, // Windows' word for a closed pipe.
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

/** Throws the error again unless it is the system's. */
export function errnoOf(error: unknown): number {
  const code = codeOf(error);
  if (code === undefined) {
    throw error;
  }
  return NUMBERS[code] ?? NUMBERS.EIO;
}
