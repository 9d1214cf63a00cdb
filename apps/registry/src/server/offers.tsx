import {
  argumentsOf,
  type Capabilities,
  type CapturedTool,
  type Effect,
  effectOf,
  TOKENIZER,
  type ToolArgument,
  tokensOf,
} from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { CostChart } from '../components/cost-chart.tsx';
import { count } from '../format.ts';

const EFFECTS: Record<Effect, string> = { read: 'reads', write: 'writes', destroy: 'may destroy' };

/** What the running server listed. */
export function Offers({ capabilities }: { capabilities: Capabilities }): ReactNode {
  const { tools, resourceTemplates, prompts, measures } = capabilities;
  const tokens = tokensOf(capabilities);
  return (
    <>
      {tokens !== undefined && tools.length > 0 && (
        <section>
          <h2>Context cost: {count(tokens, 'token')}</h2>
          <p className="help">
            What the tools' names, descriptions and argument schemas take in a conversation, counted
            with OpenAI's {TOKENIZER} tokenizer. Other models' counts differ somewhat.
          </p>
          <p className="legend">
            {Object.entries(EFFECTS).map(([effect, title]) => {
              const amount = tools.filter((tool) => effectOf(tool) === effect).length;
              return (
                amount > 0 && (
                  <span key={effect} className={`effect ${effect}`}>
                    {title}: {amount}
                  </span>
                )
              );
            })}
          </p>
          <CostChart
            label="Tokens per tool"
            bars={tools.map((tool) => ({
              label: tool.name,
              tokens: measures?.[tool.name]?.tokens ?? 0,
              effect: effectOf(tool),
            }))}
          />
        </section>
      )}
      <section>
        <h2>Tools</h2>
        {capabilities.findings && (
          <p className="help">Their descriptions are their author's text, and are not kept here.</p>
        )}
        {tools.length === 0 && <p>It listed none.</p>}
        <div className="rows">
          {tools.map((tool) => (
            <Tool key={tool.name} tool={tool} />
          ))}
        </div>
      </section>
      <Others
        title="Resources"
        items={resourceTemplates.map(({ uriTemplate, description }) => [uriTemplate, description])}
      />
      <Others
        title="Prompts"
        items={prompts.map(({ name, arguments: args = [], description }) => [
          `${name}(${args.map((argument) => argument.name).join(', ')})`,
          description,
        ])}
      />
    </>
  );
}

function Tool({ tool }: { tool: CapturedTool }): ReactNode {
  const effect = effectOf(tool);
  const args = argumentsOf(tool.inputSchema);
  return (
    <details className="tool">
      <summary>
        <code>{tool.name}</code>
        <span className={`effect ${effect}`}>
          {tool.annotations?.readOnlyHint === undefined && effect === 'destroy'
            ? 'does not say'
            : EFFECTS[effect]}
        </span>
        <span className="about" dir="auto">
          {tool.description ?? args.map(({ name }) => name).join(', ')}
        </span>
      </summary>
      {args.length > 0 ? <Arguments of={args} /> : <p className="help">It takes no arguments.</p>}
    </details>
  );
}

function Arguments({ of }: { of: ToolArgument[] }): ReactNode {
  return (
    <dl className="arguments">
      {of.map(({ name, type, isRequired, description, fields }) => (
        <div key={name}>
          <dt>
            <code>{name}</code>
          </dt>
          <dd>
            <span className="type">
              {type}
              {isRequired && ', required'}
            </span>{' '}
            {description}
            {fields.length > 0 && <Arguments of={fields} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Others({ title, items }: { title: string; items: (string | undefined)[][] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul className="rows">
        {items.map(([name, description]) => (
          <li key={name}>
            <code>{name}</code> <span className="about">{description}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
