import type { Field } from '@toolyard/clients';
import { isTemplateName } from '@toolyard/manifest';
import { type ChangeEvent, type ReactNode, useId } from 'react';
import { type Control, useEarlyInput } from '../components/early-input.ts';
import { isKept } from './choice.ts';

/** Where a secret's value goes. Only for the config is it typed here. */
export type SecretPlace = 'config' | 'reference' | 'start command';

const SECRET_LABELS: Record<SecretPlace, string> = {
  config: 'secret',
  reference: 'secret, kept out of the config',
  'start command': 'secret, goes in the start command',
};

interface Props {
  field: Field;
  place: SecretPlace | undefined;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** No input has a `name`, so nothing that is typed can be submitted. */
export function FieldInput({ field, place, value, onChange }: Props): ReactNode {
  const id = useId();
  const { key, description, format, isRequired } = field;
  const isSwitch = !isRequired && (place ? true : format === 'boolean' && field.default !== 'true');
  const hasBox = place ? place === 'config' && (isRequired || value !== undefined) : !isSwitch;
  const remark = [
    isRequired && hasBox && 'required',
    place && !isRequired && 'optional',
    place && SECRET_LABELS[place],
  ].filter(Boolean);
  const name = (
    <>
      <code>{key}</code> <small>{remark.join(' ')}</small>
    </>
  );
  // An optional secret is turned off by its switch, and not by emptying its box.
  const empty = place && !isRequired ? '' : undefined;
  return (
    <div className="field">
      {isSwitch ? (
        <Switch
          help={`${id}-help`}
          isOn={place ? value !== undefined : value === 'true'}
          onChange={(isOn) => onChange(isOn ? (place ? '' : 'true') : undefined)}
        >
          {name}
        </Switch>
      ) : hasBox ? (
        <label htmlFor={id}>{name}</label>
      ) : (
        <span className="label">{name}</span>
      )}
      {hasBox && (
        <Box
          id={id}
          label={isSwitch ? `Value of ${key}` : undefined}
          field={field}
          value={value ?? ''}
          onChange={(text) => onChange(text || empty)}
        />
      )}
      <p id={`${id}-help`} className="help" dir="auto">
        {description}
      </p>
      {isTemplateName(key) && (
        <p className="help">This looks left over from a template, so the server may not need it.</p>
      )}
      {place === 'config' && value && value !== value.trim() && (
        <p className="notice">
          This begins or ends with a space, and so does the value in the config. Remove it if it
          came from copying.
        </p>
      )}
      {!place && value && !isKept(field, value) && (
        <p className="help">This may hold a secret, so it is not kept when you leave or reload.</p>
      )}
      {!place && value === '' && (
        <p className="help">
          <strong>This had an answer that may be private, so it was not carried over.</strong>{' '}
          {!isRequired && (
            <button type="button" className="plain" onClick={() => onChange(undefined)}>
              Go without {key}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

interface SwitchProps {
  help: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}

function Switch({ help, isOn, onChange, children }: SwitchProps): ReactNode {
  const take = (control: Control): void => onChange((control as HTMLInputElement).checked);
  return (
    <label className="check">
      <input
        type="checkbox"
        ref={useEarlyInput<HTMLInputElement>(isOn, take)}
        aria-describedby={help}
        checked={isOn}
        onChange={({ target }) => take(target)}
      />
      <span>{children}</span>
    </label>
  );
}

interface BoxProps {
  id: string;
  label: string | undefined;
  field: Field;
  value: string;
  onChange: (text: string) => void;
}

function Box({ id, label, field, value, onChange }: BoxProps): ReactNode {
  const { format, isRepeated, secretVariable } = field;
  const control = {
    id,
    value,
    ref: useEarlyInput<HTMLInputElement & HTMLSelectElement & HTMLTextAreaElement>(value, (early) =>
      onChange(early.value),
    ),
    'aria-label': label,
    'aria-describedby': `${id}-help`,
    onChange: ({ target }: ChangeEvent<Control>) => onChange(target.value),
  };
  const choices = field.choices ?? (format === 'boolean' ? ['true', 'false'] : undefined);
  if (choices && !secretVariable) {
    return (
      <select {...control}>
        <option value="">{field.default ? `Default (${field.default})` : 'Choose…'}</option>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  const pathHint = isRepeated ? 'Full paths, one per line' : 'A full path';
  const typing = {
    ...control,
    spellCheck: false,
    autoComplete: 'off',
    autoCapitalize: 'off',
    placeholder: field.default ?? field.placeholder ?? (format === 'filepath' ? pathHint : ''),
  };
  return isRepeated && !secretVariable ? (
    <textarea {...typing} rows={2} />
  ) : (
    <input
      {...typing}
      type={secretVariable ? 'password' : 'text'}
      inputMode={format === 'number' ? 'decimal' : undefined}
    />
  );
}
