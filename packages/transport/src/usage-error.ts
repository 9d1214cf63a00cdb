/** A mistake on the command line or in the environment. Start-up fails with this message. */
export class UsageError extends Error {}
