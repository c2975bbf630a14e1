/** The exit codes, which are the same as ESLint's. */
export const EXIT = { clean: 0, findings: 1, failure: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A failure that the user can correct. It is printed with no stack, and the exit code is 2. */
export class CommandError extends Error {}
