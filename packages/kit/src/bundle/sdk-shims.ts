export const { process } = globalThis;

/**
 * Takes the place of the SDK's Ajv, a third of a bundle. The SDK needs it only for elicitation,
 * which the kit does not offer; the kit validates with zod.
 */
export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error('This bundle has no JSON Schema validator.');
  }
}
