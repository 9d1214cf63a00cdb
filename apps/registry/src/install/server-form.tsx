import type { Client, Field } from '@toolyard/clients';
import { type ReactNode, useId } from 'react';
import { BUILD, type Choice, type Resolved } from './choice.ts';
import { FieldInput } from './field-input.tsx';

interface Props {
  resolved: Resolved;
  client: Client;
  choice: Choice;
  isOneOfMany: boolean;
  onChange: (choice: Choice) => void;
}

/** What one listing asks for. */
export function ServerForm({
  resolved: { server, options, chosen, method, refusal },
  client,
  choice,
  isOneOfMany,
  onChange,
}: Props): ReactNode {
  const id = useId();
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
      onChange={(value) => onChange({ ...choice, typed: { ...choice.typed, [field.key]: value } })}
    />
  );
  if (options.length <= 1 && fields.length === 0 && !refusal) return null;
  return (
    <fieldset>
      <legend className={isOneOfMany ? undefined : 'hidden'}>{server.title}</legend>
      {options.length > 1 && (
        <div className="field">
          <label htmlFor={id}>Run from</label>
          <select
            id={id}
            value={chosen}
            onChange={({ target }) => onChange({ ...choice, method: target.value })}
          >
            {options.map((option) => (
              <option key={option.id} value={option.id}>
                {option.label}
              </option>
            ))}
          </select>
        </div>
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
