import type { Client, Field } from '@toolyard/clients';
import { type ChangeEvent, type ReactNode, useId } from 'react';
import { type Control, useEarlyInput } from '../components/early-input.ts';

/** A line that does not start at the top of a disk, or at a reference. */
const RELATIVE_PATH = /^[ \t]*"?(?![\s"/\\$:]|[A-Za-z]:|$)/m;

interface Props {
  field: Field;
  client: Client;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** No input has a `name`, so nothing that is typed can be submitted. */
export function FieldInput({ field, client, value, onChange }: Props): ReactNode {
  const id = useId();
  const { key, description, format, isRequired, isRepeated, secretVariable } = field;
  const isReferred = secretVariable !== undefined && client.secrets !== undefined;
  const name = <code>{key}</code>;
  const help = (
    <p id={`${id}-help`} className="help" dir="auto">
      {description}
      {format === 'filepath' && RELATIVE_PATH.test(value ?? '') && (
        <strong> Give the full path: a client starts servers in a folder of its own.</strong>
      )}
    </p>
  );
  const isSwitch =
    isReferred ||
    (format === 'boolean' && !secretVariable && !isRequired && field.default !== 'true');
  const take = (control: Control): void => {
    if (!isSwitch) onChange(control.value || undefined);
    else onChange((control as HTMLInputElement).checked ? (isReferred ? '' : 'true') : undefined);
  };
  const common = {
    id,
    ref: useEarlyInput<HTMLInputElement & HTMLSelectElement & HTMLTextAreaElement>(
      isSwitch ? value !== undefined : (value ?? ''),
      take,
    ),
    'aria-describedby': `${id}-help`,
    onChange: ({ target }: ChangeEvent<Control>) => take(target),
  };

  if (isReferred && isRequired) {
    return (
      <div className="field">
        <span className="label">
          {name} <small>secret, kept out of the config</small>
        </span>
        {help}
      </div>
    );
  }
  if (isSwitch) {
    return (
      <div className="field">
        <label className="check">
          <input {...common} type="checkbox" checked={value !== undefined} />
          {name} {isReferred && <small>secret</small>}
        </label>
        {help}
      </div>
    );
  }

  const choices = secretVariable
    ? undefined
    : (field.choices ?? (format === 'boolean' ? ['true', 'false'] : undefined));
  const control = { ...common, value: value ?? '' };
  const pathHint = isRepeated ? 'Full paths, one per line' : 'A full path';
  const typing = {
    ...control,
    spellCheck: false,
    autoComplete: 'off',
    placeholder: field.default ?? field.placeholder ?? (format === 'filepath' ? pathHint : ''),
  };
  return (
    <div className="field">
      <label htmlFor={id}>
        {name} {isRequired && <small>required</small>}
      </label>
      {choices ? (
        <select {...control}>
          <option value="">{field.default ? `Default (${field.default})` : 'Choose…'}</option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : isRepeated && !secretVariable ? (
        <textarea {...typing} rows={2} />
      ) : (
        <input
          {...typing}
          type={secretVariable ? 'password' : 'text'}
          inputMode={format === 'number' ? 'decimal' : undefined}
        />
      )}
      {help}
    </div>
  );
}
