import {
  argumentsOf,
  type Capabilities,
  type CapturedTool,
  TOKENIZER,
  type ToolArgument,
  tokensOf,
} from '@toolyard/manifest';
import type { ReactNode } from 'react';
import { CostChart } from '../components/cost-chart.tsx';
import { EffectBadge, EffectCounts, shownEffectOf } from '../components/effects.tsx';
import { count } from '../format.ts';

interface Props {
  capabilities: Capabilities;
  /** The arguments that it was started with, beyond those that the install panel gives. */
  flags: string | undefined;
  /** Names the optional settings that it was started without. */
  unsetSettings: string | undefined;
  /** The version that was captured, where it is not the one that the page is about. */
  otherVersion: string | undefined;
}

/** What the running server listed. */
export function Offers({ capabilities, flags, unsetSettings, otherVersion }: Props): ReactNode {
  const { tools, resourceTemplates, prompts, measures, needsCaptureArgs } = capabilities;
  const flagged = new Set(flags ? needsCaptureArgs : []);
  const flaggedTokens = [...flagged].reduce(
    (sum, name) => sum + (measures?.[name]?.tokens ?? 0),
    0,
  );
  const tokens = tokensOf(capabilities);
  return (
    <>
      {otherVersion && (
        <p className="notice">
          These are the tools of version {otherVersion}, the last that was checked. This version's
          may differ.
        </p>
      )}
      {tokens !== undefined && tools.length > 0 && (
        <section>
          <h2>Context cost: {count(tokens, 'token')}</h2>
          <p className="help">
            What the tools' names, descriptions and argument schemas take in a conversation, counted
            with OpenAI's {TOKENIZER} tokenizer. Other models' counts differ somewhat.
            {flagged.size > 0 && (
              <>
                {' '}
                Without <code>{flags}</code> they take {count(tokens - flaggedTokens, 'token')}.
              </>
            )}
          </p>
          <EffectCounts tools={tools} />
          <CostChart
            label="Tokens per tool"
            bars={tools.map((tool) => ({
              label: tool.name,
              tokens: measures?.[tool.name]?.tokens ?? 0,
              effect: shownEffectOf(tool),
            }))}
          />
        </section>
      )}
      <section>
        <h2>Tools</h2>
        {capabilities.findings && (
          <p className="help">Their descriptions are their author's text, and are not kept here.</p>
        )}
        {flags && !needsCaptureArgs && (
          <p className="help">
            It was started with <code>{flags}</code>. Without that, its tools may differ.
          </p>
        )}
        {unsetSettings && <p className="help">{unsetSettings}</p>}
        {tools.length === 0 && <p>It listed none.</p>}
        <div className="rows">
          {tools.map((tool) => (
            <Tool key={tool.name} tool={tool} needs={flagged.has(tool.name) ? flags : undefined} />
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

function Tool({ tool, needs }: { tool: CapturedTool; needs: string | undefined }): ReactNode {
  const args = argumentsOf(tool.inputSchema);
  return (
    <details className="tool">
      <summary>
        <code>{tool.name}</code>
        <EffectBadge tool={tool} />
        {needs && <span className="badge neutral">only with {needs}</span>}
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
            <code>{name}</code>{' '}
            <span className="type">
              {type}
              {isRequired && ', required'}
            </span>
          </dt>
          <dd>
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
