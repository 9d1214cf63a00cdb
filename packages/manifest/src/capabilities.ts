import * as z from 'zod';

const described = {
  name: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
};

const tool = z.looseObject({
  ...described,
  inputSchema: z.record(z.string(), z.unknown()),
  outputSchema: z.record(z.string(), z.unknown()).optional(),
  annotations: z
    .looseObject({
      readOnlyHint: z.boolean().optional(),
      destructiveHint: z.boolean().optional(),
      idempotentHint: z.boolean().optional(),
      openWorldHint: z.boolean().optional(),
    })
    .optional(),
});

/** `capabilities.json`: what a running server told a real client that it offers. */
export const capabilitiesSchema = z.object({
  server: z.object({ name: z.string(), version: z.string() }),
  /** The newest protocol revision that the server spoke. */
  protocolVersion: z.string(),
  instructions: z.string().optional(),
  tools: z.array(tool),
  resourceTemplates: z.array(z.looseObject({ ...described, uriTemplate: z.string() })),
  prompts: z.array(
    z.looseObject({
      ...described,
      arguments: z
        .array(z.looseObject({ ...described, required: z.boolean().optional() }))
        .optional(),
    }),
  ),
});

export type Capabilities = z.infer<typeof capabilitiesSchema>;
export type CapturedTool = z.infer<typeof tool>;

/** `write` only adds; `destroy` may overwrite or remove what was there. */
export type Effect = 'read' | 'write' | 'destroy';

/** A tool with no hints may destroy: that is the protocol's default. */
export function effectOf({ annotations }: CapturedTool): Effect {
  if (annotations?.readOnlyHint) return 'read';
  return annotations?.destructiveHint === false ? 'write' : 'destroy';
}

/** The characters that a tool list takes on the wire, and so roughly in a model's context. */
export function toolListSize(tools: readonly unknown[]): number {
  return JSON.stringify({ tools }).length;
}
