'use server';

import { type Card, cardOf } from '@toolyard/catalog';
import { unusableMethods } from '@toolyard/clients';
import { checkListing, type Problem } from '@toolyard/manifest';
import { catalog } from '../data/catalog.ts';
import type { Installable } from '../install/choice.ts';

export interface Judgement {
  text: string;
  problems: Problem[];
  preview?: { card: Card; installable: Installable };
}

/** Runs the checks of `toolyard check` that need no files. Nothing is stored. */
export async function judge(_: Judgement | undefined, form: FormData): Promise<Judgement> {
  const text = String(form.get('manifest') ?? '').replace(/^\ufeff/, '');
  const { server, problems } = checkListing(text, catalog().ownNames());
  if (!server) return { text, problems };
  const card = cardOf({
    server,
    source: '',
    isMakers: false,
    status: 'active',
    publishedAt: '',
    updatedAt: '',
  });
  return {
    text,
    problems: problems.length > 0 ? problems : unusableMethods(server),
    preview: { card, installable: { listing: server, title: card.title } },
  };
}
