/** Why no snippet can be given. The message is for the person who asked. */
export class Refusal extends Error {}
