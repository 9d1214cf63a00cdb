import { type CapturedTool, type Effect, effectOf } from '@toolyard/manifest';
import type { ReactNode } from 'react';

interface Property {
  type?: string;
  description?: string;
  enum?: string[];
  items?: Property;
  properties?: Record<string, Property>;
  required?: string[];
}

const EFFECTS: Record<Effect, string> = { read: 'reads', write: 'adds', destroy: 'changes' };

export function ToolList({ tools }: { tools: CapturedTool[] }): ReactNode {
  return (
    <section>
      <h2>Tools</h2>
      {tools.map((tool) => (
        <details className="tool" key={tool.name}>
          <summary>
            <code>{tool.name}</code>{' '}
            <span className={`effect ${effectOf(tool)}`}>{EFFECTS[effectOf(tool)]}</span>
            <span className="about">{tool.description}</span>
          </summary>
          <Arguments of={tool.inputSchema} />
        </details>
      ))}
    </section>
  );
}

function Arguments({ of: { properties = {}, required = [] } }: { of: Property }): ReactNode {
  const entries = Object.entries(properties);
  if (entries.length === 0) return <p>No arguments.</p>;
  return (
    <ul>
      {entries.map(([name, property]) => (
        <li key={name}>
          <code>{name}</code>{' '}
          <span className="type">
            {typeOf(property)}
            {required.includes(name) && ', required'}
          </span>{' '}
          {property.description}
          {property.items?.properties && <Arguments of={property.items} />}
        </li>
      ))}
    </ul>
  );
}

function typeOf({ type = 'any', items, enum: choices }: Property): string {
  return choices?.join(' | ') ?? (items ? `${typeOf(items)}[]` : type);
}
