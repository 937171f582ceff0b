export type LaunchErrorCode = 'no-java' | 'no-jars' | 'port-taken' | 'busy' | 'failed';

/** A failure whose message tells the user what to do, so it is printed without a stack. */
export class LaunchError extends Error {
  override readonly name = 'LaunchError';

  constructor(
    readonly code: LaunchErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
