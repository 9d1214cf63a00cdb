import type { Client, Field } from '@toolyard/clients';
import type { ReactNode } from 'react';
import { BUILD, type Choice, type Resolved } from './choice.ts';
import { FieldInput } from './field-input.tsx';
import { Picker } from './picker.tsx';

interface Props {
  resolved: Resolved;
  client: Client;
  choice: Choice;
  isOneOfMany: boolean;
  onChange: (change: (before: Choice) => Choice) => void;
}

/** What one listing asks for. */
export function ServerForm({
  resolved: { server, options, chosen, method, refusal },
  client,
  choice,
  isOneOfMany,
  onChange,
}: Props): ReactNode {
  const isMain = ({ isRequired, isOperand, secretVariable, default: fallback }: Field): boolean =>
    (isRequired && !fallback) || isOperand || secretVariable !== undefined;
  const fields = method?.fields ?? [];
  const others = fields.filter((field) => !isMain(field));
  const inputOf = (field: Field): ReactNode => (
    <FieldInput
      key={field.key}
      field={field}
      client={client}
      value={Object.hasOwn(choice.typed, field.key) ? choice.typed[field.key] : undefined}
      onChange={(value) =>
        onChange((before) => ({ ...before, typed: { ...before.typed, [field.key]: value } }))
      }
    />
  );
  if (options.length <= 1 && fields.length === 0 && !refusal) return null;
  return (
    <fieldset>
      <legend className={isOneOfMany ? undefined : 'hidden'}>{server.title}</legend>
      {options.length > 1 && (
        <Picker
          label="Run from"
          value={chosen ?? options[0]?.id ?? ''}
          options={options.map(({ id, label }) => [id, label])}
          onChange={(method) => onChange((before) => ({ ...before, method }))}
        />
      )}
      {server.isUnreleased && chosen !== BUILD && (
        <p className="notice">
          This package is not on npm yet, so npx will not find it. Its README shows what works
          today.
        </p>
      )}
      {fields.filter(isMain).map(inputOf)}
      {others.length > 0 && (
        <details>
          <summary>More options ({others.length})</summary>
          {others.map(inputOf)}
        </details>
      )}
      {refusal && (
        <p className="notice" role="alert">
          {refusal}
        </p>
      )}
    </fieldset>
  );
}
