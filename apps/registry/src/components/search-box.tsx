'use client';

import { useRouter } from 'next/navigation';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useTransition } from 'react';
import { all, href, type Parameters } from '../links.ts';
import { useEarlyInput } from './early-input.ts';

const PAUSE_MS = 60;
const RESULT = 'a[data-result]';

interface Props {
  path: string;
  text: string;
  /** The page's other parameters, which a search keeps. */
  kept?: Parameters;
  label: string;
  placeholder: string;
  /** It shows results as one types. */
  isLive?: boolean;
  autoFocus?: boolean;
}

/** A plain GET form, which with JavaScript searches as one types and hands the arrow keys to the results. */
export function SearchBox({
  path,
  text,
  kept = {},
  label,
  placeholder,
  isLive,
  autoFocus,
}: Props): ReactNode {
  const router = useRouter();
  const input = useEarlyInput<HTMLInputElement>(text, onChange);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [isPending, startTransition] = useTransition();

  // Back, forward and links change the query too. What is being typed is newer than any answer.
  useEffect(() => {
    if (isLive && input.current && !isPending && timer.current === undefined)
      input.current.value = text;
  }, [text, isPending, isLive, input]);

  useEffect(() => {
    const onKey = (event: globalThis.KeyboardEvent): void => moveFocus(event, input.current);
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('keydown', onKey);
      clearTimeout(timer.current);
    };
  }, [input]);

  function search(): void {
    clearTimeout(timer.current);
    timer.current = undefined;
    const target = href(path, { q: input.current?.value, ...kept });
    startTransition(() =>
      isLive ? router.replace(target, { scroll: false }) : router.push(target),
    );
  }

  function onChange(): void {
    clearTimeout(timer.current);
    if (isLive) timer.current = setTimeout(search, PAUSE_MS);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    search();
  }

  return (
    <search className="search" aria-label={label} data-pending={isPending || undefined}>
      <form action={path}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="8.5" cy="8.5" r="5.5" />
          <path d="m13 13 4.5 4.5" />
        </svg>

        <input
          // biome-ignore lint/a11y/noAutofocus: searching is what the home page is for
          autoFocus={autoFocus}
          ref={input}
          type="search"
          name="q"
          defaultValue={text}
          aria-label={label}
          placeholder={placeholder}
          maxLength={300}
          autoComplete="off"
          spellCheck={false}
          onChange={onChange}
          onKeyDown={onKeyDown}
        />
        <kbd title="Press / to search">/</kbd>
        {Object.entries(kept).flatMap(([name, values]) =>
          all(values).map((value) => (
            <input key={name + value} type="hidden" name={name} value={value} />
          )),
        )}
      </form>
    </search>
  );
}

/** `/` goes to the search box, and the arrows go between it and the results. */
function moveFocus(event: globalThis.KeyboardEvent, input: HTMLInputElement | null): void {
  const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
  if (!input || ctrlKey || metaKey || altKey || isComposing || !(target instanceof HTMLElement))
    return;
  const stops = [input, ...document.querySelectorAll<HTMLElement>(RESULT)];
  const place = stops.indexOf(target);
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  const wantsSearch =
    key === '/' ? !target.matches('input, textarea, select') : key === 'Escape' && place > 0;
  const next = wantsSearch ? input : step && place >= 0 ? stops[place + step] : undefined;
  if (!next) return;
  event.preventDefault();
  next.focus();
  if (wantsSearch) input.select();
}
