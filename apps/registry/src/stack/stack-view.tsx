'use client';

import { MAX_SERVERS } from '@toolyard/clients/team';
import { type ReactNode, useState } from 'react';
import { SearchBox } from '../components/search-box.tsx';
import { type Notes, SearchNotes } from '../components/search-notes.tsx';
import { ServerCard } from '../components/server-card.tsx';
import { count } from '../format.ts';
import { choiceOf } from '../install/choice.ts';
import { InstallForm } from '../install/install-panel.tsx';
import { type Resolved, resolveAll } from '../install/resolve.ts';
import { useChoices } from '../install/use-choices.ts';
import { useTarget } from '../install/use-target.ts';
import { href, one, type Parameters, serverHref } from '../links.ts';
import { addressWordOf, type Entry, memberOf } from './entry.ts';
import { LinkedNotice } from './linked-notice.tsx';
import { Share, type Site } from './share.tsx';
import { Totals } from './totals.tsx';
import { useAddress, useStack } from './use-stack.ts';
import { headOf, nameOf } from './words.ts';

interface Props {
  parameters: Parameters;
  /** By `NAME[@VERSION]`: each server of the address and each suggestion, or why there is none. */
  entries: [string, Entry | string][];
  suggested: string[];
  notes: Notes;
  site: Site;
}

export function StackView({ parameters, entries, suggested, notes, site }: Props): ReactNode {
  const stack = useStack(parameters);
  const { words, isOwn } = stack;
  // The server's answers lag behind quick changes, so what it has once sent is kept.
  const [seen, setSeen] = useState({ entries, all: new Map(entries) });
  if (seen.entries !== entries) setSeen({ entries, all: new Map([...seen.all, ...entries]) });
  const slots = words.map((word, index) => {
    const entry =
      index < MAX_SERVERS ? seen.all.get(headOf(word)) : `A stack holds ${MAX_SERVERS} servers.`;
    return { word, ...(entry && memberOf(word, entry)) };
  });
  const members = slots.flatMap(({ value }) => value ?? []);
  const isLoading = slots.some(({ value, refusal }) => !value && !refusal);
  const isReady = members.length > 0 && !isLoading;

  const [target, pick] = useTarget(parameters);
  const linked = new Map(members.map(({ item }) => [item.listing, choiceOf(item)]));
  const choices = useChoices(stack.shelf, isOwn ? undefined : linked);
  const resolved = resolveAll(
    members.map(({ installable }) => installable),
    choices.of,
    target,
  );
  const servers = members.map((member, index) => ({ ...member, ...(resolved[index] as Resolved) }));
  const address = words.map((word) => {
    const server = servers.find((member) => member.word === word);
    return server ? addressWordOf(server) : word;
  });
  useAddress(isOwn === undefined ? undefined : address);

  const q = one(parameters.q) ?? '';
  // Suggestions that vanished at the first Add would move another button under the pointer.
  const [wasEmpty, setWasEmpty] = useState(false);
  if (isOwn !== undefined && words.length === 0 && !wasEmpty) setWasEmpty(true);
  const offered = (q || wasEmpty || words.length === 0 ? suggested : []).flatMap((name) => {
    const entry = seen.all.get(name);
    return typeof entry === 'object' ? entry.card : [];
  });

  const [removed, setRemoved] = useState<{ word: string; title: string }>();
  const canUndo = removed && !words.some((word) => nameOf(word) === nameOf(removed.word));

  /** A link, so that it works before the scripts do. */
  const action = (verb: 'Add' | 'Remove', word: string, title: string): ReactNode => {
    const others = address.filter((other) => nameOf(other) !== nameOf(word));
    const isAdd = verb === 'Add';
    const isToOwn = isAdd && (isOwn || words.length === 0);
    return (
      <a
        data-result={isAdd ? '' : undefined}
        className={isAdd ? 'button primary' : 'button'}
        aria-label={`${verb} ${title}`}
        href={href(
          '/stack',
          isToOwn ? { s: others, add: word } : { s: isAdd ? [...others, word] : others },
        )}
        onClick={(event) => {
          event.preventDefault();
          (isAdd ? stack.add : stack.remove)(word);
          if (!isAdd) setRemoved({ word, title });
        }}
      >
        {verb}
      </a>
    );
  };

  return (
    <>
      {isOwn === false && <LinkedNotice members={servers} />}
      {slots.map(
        ({ word, refusal }) =>
          refusal && (
            <p key={word} className="notice with-actions">
              <span>
                <strong>{headOf(word).slice(0, 250)} is left out.</strong> {refusal}
              </span>
              {action('Remove', word, nameOf(word))}
            </p>
          ),
      )}
      <div className="columns with-tail">
        <div>
          <section>
            <SearchBox
              path="/stack"
              text={q}
              kept={{ s: address }}
              label="Add a server"
              placeholder="Add a server"
              isLive
            />
            <h2 className="hidden">Servers to add</h2>
            <SearchNotes asked={q} notes={notes} />
            <div className="cards">
              {offered.map((card) => (
                <ServerCard
                  key={card.name}
                  card={card}
                  href={serverHref(card.name)}
                  action={
                    words.some((word) => nameOf(word) === card.name) ? (
                      <span className="button added">Added</span>
                    ) : (
                      action('Add', card.name, card.title)
                    )
                  }
                />
              ))}
            </div>
            {q && offered.length === 0 && <p className="help">No server matches.</p>}
          </section>
          {members.length > 0 && (
            <section>
              <h2>{count(members.length, 'server')}</h2>
              <div className="cards">
                {members.map(({ word, card, item: { version } }) => (
                  <ServerCard
                    key={card.name}
                    card={version ? { ...card, title: `${card.title} ${version}` } : card}
                    href={serverHref(card.name, { version })}
                    action={action('Remove', word, card.title)}
                  />
                ))}
              </div>
            </section>
          )}
          {canUndo && (
            <p className="notice info with-actions" role="status">
              <span>{removed.title} was removed.</span>
              <button type="button" className="button" onClick={() => stack.add(removed.word)}>
                Undo
              </button>
            </p>
          )}
          {isReady && <Totals entries={members} />}
        </div>
        {isReady ? (
          <InstallForm {...{ resolved, choices, target, pick, parameters }} />
        ) : (
          <div className="empty">
            <h2>
              {isLoading
                ? 'Loading your stack…'
                : `${isOwn === false ? 'This' : 'Your'} stack is empty`}
            </h2>
            {!isLoading && <p>Add a server, and its config appears here.</p>}
          </div>
        )}
        {isReady && <Share servers={servers} site={site} />}
      </div>
    </>
  );
}
