import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A control works before the page's scripts arrive. Its ref hands over what was entered by then. */
export function useEarlyInput<Own extends Control>(
  rendered: string | boolean,
  onChange: (control: Control) => void,
): RefObject<Own | null> {
  const ref = useRef<Own>(null);
  const catchUp = useEffectEvent(() => {
    const control = ref.current;
    if (!control) return;
    const state =
      control.type === 'checkbox' ? (control as HTMLInputElement).checked : control.value;
    if (state !== rendered) onChange(control);
  });
  useLayoutEffect(() => catchUp(), []);
  return ref;
}
